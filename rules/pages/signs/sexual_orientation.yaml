# Sexual orientation and gender identity.
# Model-written. docs/rules.md explains the keys.

- category: sexual_orientation
  in_addresses:
    [lgbt, lgbtq, lgbtqi, lgbtqia, lesbian, lesbians, bisexual, pansexual, homosexual,
     homosexuality, transgender, same sex, gay men, gay dating, gay bar, gay bars, gay pride,
     gay marriage, pride parade, sexual orientation, nonbinary, non binary, gender identity,
     gender affirming, asexual, intersex, pride month, gay travel, gay rights, trans rights,
     conversion therapy]
  names:
    [queer, gay, sapphic]
  sites:
    [grindr.com, scruff.com, jackd.com, hornet.com, romeo.com, planetromeo.com, adam4adam.com,
     gaydar.net, sniffies.com, taimi.com, weareher.com, lex.lgbt, glaad.org, hrc.org, pflag.org,
     glsen.org, thetrevorproject.org, itgetsbetter.org, lambdalegal.org, thetaskforce.org,
     transequality.org, sageusa.org, ilga.org, ilga-europe.org, stonewall.org.uk, mermaidsuk.org.uk,
     akt.org.uk, egale.ca, lsvd.de, advocate.com, out.com, them.us, thepinknews.com, pinknews.co.uk,
     attitude.co.uk, gaytimes.com, queerty.com, autostraddle.com, afterellen.com,
     washingtonblade.com, misterbandb.com, nycpride.org, sfpride.org, prideinlondon.org,
     mardigras.org.au, gay, lgbt, outandequal.org, outrightinternational.org, familyequality.org,
     glad.org, nglcc.org, translifeline.org, genderspectrum.org, interpride.org, campuspride.org,
     lgbtmap.org, allout.org, switchboard.lgbt, galop.org.uk, belongto.org, minus18.org.au,
     acon.org.au, coc.nl, sos-homophobie.org, tetu.com, outsports.com, intomore.com,
     instinctmagazine.com, towleroad.com, metroweekly.com, xtramagazine.com, starobserver.com.au,
     gaycities.com, manhunt.net, squirt.org, growlrapp.com, blued.com, surgeapp.co, zoeapp.co,
     pridetoronto.com, lapride.org, pride.amsterdam, asexuality.org]
