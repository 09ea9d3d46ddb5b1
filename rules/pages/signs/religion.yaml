# Worship, scripture and religious bodies.
# Model-written. docs/rules.md explains the keys.

- category: religion
  in_addresses:
    [bible study, bible verse, bible verses, holy communion, eucharist, mass times, prayer times,
     prayer request, daily prayer, sunday service, quran, koran, hadith, torah, talmud, shabbat,
     synagogue, mosque, gurdwara, bhagavad gita, book of mormon, catechism, rosary, archdiocese,
     diocese, holy spirit, jesus christ, sunday school, friday prayer, ramadan, passover,
     yom kippur, bar mitzvah, bat mitzvah, baptism, sermon, sermons, devotional, devotionals]
  names:
    [church, churches, chapel, cathedral, baptist, presbyterian, lutheran, catholic, anglican,
     episcopal, evangelical, pentecostal, masjid, mandir, chabad, ministries, bible, gospel,
     islamic, buddhist, jewish, muslim, muslims, hindu temple, sikh, methodist church, mormon,
     orthodox church, parish church, jesus, dharma, atheist]
  sites:
    [va, vatican.va, vaticannews.va, usccb.org, ewtn.com, hallow.com, churchofengland.org,
     churchofjesuschrist.org, lds.org, jw.org, umc.org, elca.org, sbc.net, adventist.org, oca.org,
     goarch.org, quaker.org.uk, uua.org, salvationarmy.org, hillsong.com, lakewoodchurch.com,
     saddleback.com, alpha.org, cru.org, biblegateway.com, biblehub.com, youversion.com,
     christianitytoday.com, desiringgod.org, gotquestions.org, crosswalk.com, odb.org, pray.com,
     beliefnet.com, patheos.com, islamqa.info, islamicfinder.org, islamweb.net, sunnah.com,
     muslimpro.com, alislam.org, al-islam.org, mcb.org.uk, isna.net, aish.com, sefaria.org, ou.org,
     urj.org, reformjudaism.org, myjewishlearning.com, iskcon.org, baps.org, sgpc.net, sikhnet.com,
     dalailama.com, plumvillage.org, tricycle.org, lionsroar.com, dhamma.org, bahai.org,
     scientology.org, atheists.org, humanists.uk, church, bible, catholic, focusonthefamily.com,
     klove.com, air1.com, cbn.com, tbn.org, christianpost.com, thegospelcoalition.org, ligonier.org,
     gty.org, joycemeyer.org, intouch.org, billygraham.org, wordonfire.org, ncregister.com,
     aleteia.org, newadvent.org, opusdei.org, jesuits.org, ag.org, pcusa.org, lcms.org,
     watchtower.org, familylife.com, rzim.org, premier.org.uk, jdate.com, jswipeapp.com,
     forward.com, thejc.com, hillel.org, bod.org.uk, muzz.com, salams.app, muslima.com,
     islamic-relief.org, aboutislam.net, seekersguidance.org, bayyinah.com, cair.com, tirumala.org,
     sadhguru.org, artofliving.org, krishna.com, vedabase.io, accesstoinsight.org, sgi-usa.org,
     fpmt.org, ffrf.org, americanhumanist.org, religionnews.com]
