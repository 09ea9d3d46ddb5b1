# Ethnic communities and their organisations.
# Model-written. docs/rules.md explains the keys.

- category: ethnicity
  in_addresses:
    [african american, african americans, asian american, asian americans, native american,
     native americans, black lives matter, black history, hispanic heritage, ethnic minority,
     ethnic minorities, first nations, torres strait islander]
  names:
    [latino, latina, latinx, hispanic, aboriginal, romani]
  sites:
    [naacp.org, naacpldf.org, nul.org, uncf.org, colorofchange.org, blackpast.org, theroot.com,
     thegrio.com, blavity.com, essence.com, ebony.com, blackenterprise.com, blackplanet.com,
     blackpeoplemeet.com, voice-online.co.uk, runnymedetrust.org, unidosus.org, lulac.org,
     maldef.org, remezcla.com, jacl.org, ocanational.org, stopaapihate.org,
     advancingjustice-aajc.org, nextshark.com, aaiusa.org, adc.org, ncai.org, narf.org,
     ictnews.org, powwows.com, cherokee.org, navajo-nsn.gov, afn.ca, itk.ca, aiatsis.gov.au,
     errc.org, gypsy-traveller.org, travellerstimes.org.uk]
