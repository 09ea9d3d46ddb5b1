# Sexual orientation and gender identity.
# Model-written. docs/rules.md explains the keys.

- category: sexual_orientation
  in_addresses:
    [lgbt, lgbtq, lgbtqi, lgbtqia, lesbian, lesbians, bisexual, pansexual, homosexual,
     homosexuality, transgender, same sex, gay men, gay dating, gay bar, gay bars, gay pride,
     gay marriage, pride parade, sexual orientation]
  names:
    [queer]
  sites:
    [grindr.com, scruff.com, jackd.com, hornet.com, romeo.com, planetromeo.com, adam4adam.com,
     gaydar.net, sniffies.com, taimi.com, weareher.com, lex.lgbt, glaad.org, hrc.org, pflag.org,
     glsen.org, thetrevorproject.org, itgetsbetter.org, lambdalegal.org, thetaskforce.org,
     transequality.org, sageusa.org, ilga.org, ilga-europe.org, stonewall.org.uk,
     mermaidsuk.org.uk, akt.org.uk, egale.ca, lsvd.de, advocate.com, out.com, them.us,
     thepinknews.com, pinknews.co.uk, attitude.co.uk, gaytimes.com, queerty.com, autostraddle.com,
     afterellen.com, washingtonblade.com, misterbandb.com, nycpride.org, sfpride.org,
     prideinlondon.org, mardigras.org.au, gay, lgbt]
