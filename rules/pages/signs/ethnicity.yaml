# Ethnic communities and their organisations.
# Model-written. docs/rules.md explains the keys.

- category: ethnicity
  in_addresses:
    [african american, african americans, asian american, asian americans, native american,
     native americans, black lives matter, black history, hispanic heritage, ethnic minority,
     ethnic minorities, first nations, torres strait islander, black owned, black women,
     black girls, black men, black community, black culture, mexican american, mexican americans,
     arab american, arab americans, pacific islander, pacific islanders, indigenous peoples,
     american indian, american indians, hbcu, hbcus, afro latino, south asian community]
  names:
    [latino, latina, latinx, hispanic, aboriginal, romani, indigenous, chicano, maori, aapi]
  sites:
    [naacp.org, naacpldf.org, nul.org, uncf.org, colorofchange.org, blackpast.org, theroot.com,
     thegrio.com, blavity.com, essence.com, ebony.com, blackenterprise.com, blackplanet.com,
     blackpeoplemeet.com, voice-online.co.uk, runnymedetrust.org, unidosus.org, lulac.org,
     maldef.org, remezcla.com, jacl.org, ocanational.org, stopaapihate.org,
     advancingjustice-aajc.org, nextshark.com, aaiusa.org, adc.org, ncai.org, narf.org, ictnews.org,
     powwows.com, cherokee.org, navajo-nsn.gov, afn.ca, itk.ca, aiatsis.gov.au, errc.org,
     gypsy-traveller.org, travellerstimes.org.uk, nsbe.org, nabjonline.org, nmanet.org,
     nationalactionnetwork.net, cbcfinc.org, ncnw.org, 100blackmen.org, tmcf.org, bet.com, afro.com,
     blackdoctor.org, blk-app.com, obv.org.uk, shpe.org, nahj.org, alpfa.org, ushcc.com,
     votolatino.org, wearemitu.com, chispa-app.com, aises.org, nativetimes.com,
     nativenewsonline.net, collegefund.org, niea.org, choctawnation.com, aptnnews.ca,
     metisnation.ca, oha.org, koorimail.com, naidoc.org.au, aaldef.org, naaap.org, committee100.org,
     saalt.org, naffaa.org, eastmeeteast.com, anca.org, niaf.org]
