# Worship, scripture and religious bodies.
# Model-written. docs/rules.md explains the keys.

- category: religion
  in_addresses:
    [bible study, bible verse, bible verses, holy communion, eucharist, mass times, prayer times,
     prayer request, daily prayer, sunday service, quran, koran, hadith, torah, talmud, shabbat,
     synagogue, mosque, gurdwara, bhagavad gita, book of mormon, catechism, rosary, archdiocese,
     diocese]
  names:
    [church, churches, chapel, cathedral, baptist, presbyterian, lutheran, catholic, anglican,
     episcopal, evangelical, pentecostal, masjid, mandir, chabad, ministries, bible, gospel,
     islamic, buddhist]
  sites:
    [va, vatican.va, vaticannews.va, usccb.org, ewtn.com, hallow.com, churchofengland.org,
     churchofjesuschrist.org, lds.org, jw.org, umc.org, elca.org, sbc.net, adventist.org, oca.org,
     goarch.org, quaker.org.uk, uua.org, salvationarmy.org, hillsong.com, lakewoodchurch.com,
     saddleback.com, alpha.org, cru.org, biblegateway.com, biblehub.com, youversion.com,
     christianitytoday.com, desiringgod.org, gotquestions.org, crosswalk.com, odb.org, pray.com,
     beliefnet.com, patheos.com, islamqa.info, islamicfinder.org, islamweb.net, sunnah.com,
     muslimpro.com, alislam.org, al-islam.org, mcb.org.uk, isna.net, aish.com, sefaria.org,
     ou.org, urj.org, reformjudaism.org, myjewishlearning.com, iskcon.org, baps.org, sgpc.net,
     sikhnet.com, dalailama.com, plumvillage.org, tricycle.org, lionsroar.com, dhamma.org,
     bahai.org, scientology.org, atheists.org, humanists.uk, church, bible, catholic]
