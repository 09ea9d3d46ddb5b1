# Parties, campaigns and political movements.
# Model-written. docs/rules.md explains the keys.

- category: politics
  in_addresses:
    [labour party, conservative party, republican party, democratic party, libertarian party,
     communist party, socialist party, liberal democrats, voter registration, register to vote,
     election manifesto, ballot measure, polling place, presidential election, general election,
     primary election, party conference, party membership]
  names:
    [democrats, republicans, conservatives, libdems, green party, for congress, for senate,
     for president, for governor, for mayor, democratic party, socialist, socialists, libertarian,
     libertarians, for assembly, for council, young tories]
  sites:
    [gop.com, gop, dnc.org, dccc.org, dscc.org, nrcc.org, nrsc.org, lp.org, gp.org, dsausa.org,
     actblue.com, winred.com, donaldjtrump.com, joebiden.com, kamalaharris.com, berniesanders.com,
     moveon.org, indivisible.org, tpusa.com, heritage.org, americanprogress.org, emilyslist.org,
     cpac.org, politico.com, politico.eu, thehill.com, realclearpolitics.com, dailykos.com,
     ballotpedia.org, vote.org, labour.org.uk, greenparty.org.uk, snp.org, plaid.cymru,
     reformparty.uk, ukip.org, mydup.com, sinnfein.ie, finegael.ie, fiannafail.ie, labour.ie,
     conservativehome.com, labourlist.org, liberal.ca, conservative.ca, ndp.ca, alp.org.au,
     liberal.org.au, greens.org.au, labour.org.nz, national.org.nz, cdu.de, csu.de, spd.de, fdp.de,
     gruene.de, die-linke.de, afd.de, rassemblementnational.fr, lafranceinsoumise.fr,
     parti-socialiste.fr, psoe.es, pp.es, voxespana.es, partitodemocratico.it, vvd.nl, pvv.nl,
     bjp.org, inc.in, aamaadmiparty.org, anc1912.org.za, da.org.za, epp.eu, pes.eu, democrat,
     republican, jacobin.com, thenation.com, motherjones.com, newrepublic.com, nationalreview.com,
     breitbart.com, dailywire.com, thefederalist.com, townhall.com, redstate.com, newsmax.com,
     prageru.com, crooked.com, novaramedia.com, order-order.com, politicshome.com, rollcall.com,
     270towin.com, cookpolitical.com, opensecrets.org, isidewith.com, politicalcompass.org,
     votesmart.org, rockthevote.org, lwv.org, swingleft.org, ourrevolution.com, workingfamilies.org,
     lincolnproject.us, americansforprosperity.org, clubforgrowth.org, freedomworks.org, cato.org,
     aei.org, fedsoc.org, cpusa.org, peoplesmomentum.com, fabians.org.uk, party.coop,
     allianceparty.org, sdlp.ie, uup.org, greenparty.ca, blocquebecois.org, peoplespartyofcanada.ca,
     nationals.org.au, onenation.org.au, act.org.nz, bsw-vg.de, fpoe.at, spoe.at, oevp.at, svp.ch,
     parti-renaissance.fr, republicains.fr, podemos.info, fratelli-italia.it, movimento5stelle.eu,
     legaonline.it, groenlinkspvda.nl, d66.nl, vlaamsbelang.org, n-va.be, pis.org.pl, platforma.org,
     socialdemokraterna.se, moderaterna.se, pt.org.br, morena.org, jimin.jp, effonline.org]
