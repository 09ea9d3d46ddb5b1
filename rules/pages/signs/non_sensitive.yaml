# Much-visited sites that are about no sensitive subject as a whole. Their addresses need plainer
# words to count as sensitive, and `names` are not looked for in them.
# Model-written. docs/sensitive-pages.md explains the keys.

- category: non_sensitive
  sites:
    [google.com, youtube.com, bing.com, yahoo.com, duckduckgo.com, baidu.com, yandex.ru,
     facebook.com, instagram.com, twitter.com, tiktok.com, linkedin.com, pinterest.com,
     snapchat.com, whatsapp.com, discord.com, twitch.tv, microsoft.com, office.com, apple.com,
     adobe.com, samsung.com, sony.com, dell.com, lenovo.com, intel.com, nvidia.com, oracle.com,
     ibm.com, cisco.com, salesforce.com, dropbox.com, zoom.us, slack.com, canva.com, github.com,
     gitlab.com, stackoverflow.com, mozilla.org, python.org, openai.com, cloudflare.com, amazon.com,
     amazon.co.uk, amazon.de, ebay.com, ebay.co.uk, etsy.com, walmart.com, target.com, costco.com,
     samsclub.com, bestbuy.com, homedepot.com, lowes.com, ikea.com, wayfair.com, macys.com,
     nordstrom.com, kohls.com, kroger.com, aliexpress.com, alibaba.com, temu.com, shein.com,
     zara.com, uniqlo.com, asos.com, nike.com, adidas.com, lululemon.com, patagonia.com, lego.com,
     tesco.com, sainsburys.co.uk, argos.co.uk, johnlewis.com, craigslist.org, chase.com,
     bankofamerica.com, wellsfargo.com, citi.com, capitalone.com, usbank.com, pnc.com, usaa.com,
     navyfederal.org, americanexpress.com, visa.com, mastercard.com, paypal.com, stripe.com,
     westernunion.com, fidelity.com, vanguard.com, schwab.com, coinbase.com, intuit.com, hsbc.com,
     hsbc.co.uk, barclays.co.uk, lloydsbank.com, natwest.com, nationwide.co.uk, santander.co.uk,
     statefarm.com, allstate.com, geico.com, progressive.com, libertymutual.com, transunion.com,
     experian.com, equifax.com, booking.com, airbnb.com, expedia.com, tripadvisor.com, kayak.com,
     skyscanner.net, marriott.com, hilton.com, delta.com, united.com, southwest.com,
     britishairways.com, ryanair.com, easyjet.com, lufthansa.com, emirates.com, amtrak.com,
     thetrainline.com, uber.com, lyft.com, doordash.com, yelp.com, mcdonalds.com, starbucks.com,
     dominos.com, churchs.com, allrecipes.com, foodnetwork.com, netflix.com, hulu.com,
     disneyplus.com, spotify.com, imdb.com, rottentomatoes.com, ticketmaster.com, steampowered.com,
     playstation.com, xbox.com, nintendo.com, roblox.com, minecraft.net, espn.com, nba.com, nfl.com,
     mlb.com, nhl.com, fifa.com, premierleague.com, toyota.com, ford.com, honda.com, tesla.com,
     bmw.com, autotrader.com, zillow.com, realtor.com, rightmove.co.uk, indeed.com, glassdoor.com,
     coursera.org, udemy.com, khanacademy.org, duolingo.com, verizon.com, att.com, t-mobile.com,
     xfinity.com, vodafone.com, fedex.com, ups.com, dhl.com, usps.com, royalmail.com, weather.com,
     accuweather.com, irs.gov, usa.gov, nasa.gov, noaa.gov, weather.gov, nps.gov, usgs.gov, tsa.gov,
     sec.gov, sba.gov, uspto.gov, studentaid.gov, metoffice.gov.uk, tfl.gov.uk]
