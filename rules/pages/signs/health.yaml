# Conditions, care, and genetic tests.
# Model-written. docs/rules.md explains the keys.

- category: health
  in_addresses:
    [pregnancy, prenatal, antenatal, postnatal, postpartum, trimester, miscarriage, ovulation, ivf,
     infertility, menopause, menstrual, endometriosis, contraception, contraceptive,
     morning after pill, breastfeeding, erectile dysfunction, incontinence, hiv, chlamydia,
     gonorrhea, syphilis, herpes, hepatitis, std testing, chemotherapy, oncology, leukemia,
     leukaemia, lymphoma, melanoma, breast cancer, lung cancer, prostate cancer, diabetes, diabetic,
     insulin, asthma, epilepsy, arthritis, dementia, alzheimer, alzheimers, multiple sclerosis,
     fibromyalgia, crohns, psoriasis, eczema, migraine, hypertension, dialysis, autism, adhd, ptsd,
     ocd, schizophrenia, bipolar disorder, anorexia, bulimia, eating disorder, eating disorders,
     antidepressant, antidepressants, panic attacks, self harm, suicide prevention, mental health,
     psychotherapy, psychiatrist, online therapy, alcoholism, drug rehab, dna, sperm count,
     egg freezing, vasectomy, mammogram, colonoscopy, std test, sti test, sti testing,
     abortion pill, birth control, cystic fibrosis, parkinsons, lupus, copd, ibs, methadone,
     suboxone, blood pressure, blood sugar, quit smoking, stop smoking, gambling addiction]
  terms:
    [genetic test, genetic tests, genetic testing, genetic screening, genetic counseling,
     genetic counselling, dna test, dna tests, dna testing, dna kit, ancestry dna, paternity test,
     carrier screening, genome sequencing, brca]
  names:
    [counselling, counseling, hospice, fertility, psychiatry, pharmacy, dermatology, physiotherapy,
     dentist, dentistry, orthodontics, chiropractic, cancer, clinic, hospital, urgent care, rehab,
     orthopedic, orthopaedic, pediatrics, cardiology]
  sites:
    [nhs.uk, nhsinform.scot, nih.gov, cdc.gov, medlineplus.gov, samhsa.gov, healthcare.gov,
     medicare.gov, who.int, webmd.com, healthline.com, mayoclinic.org, clevelandclinic.org,
     hopkinsmedicine.org, medicalnewstoday.com, medscape.com, drugs.com, rxlist.com, goodrx.com,
     verywellhealth.com, verywellmind.com, everydayhealth.com, patient.info, patientslikeme.com,
     zocdoc.com, teladoc.com, teladochealth.com, doctolib.fr, doctolib.de, practo.com, mychart.org,
     kaiserpermanente.org, labcorp.com, questdiagnostics.com, betterhelp.com, talkspace.com,
     cerebral.com, 7cups.com, regain.us, psychologytoday.com, psychcentral.com, nami.org,
     mind.org.uk, youngminds.org.uk, rethink.org, samaritans.org, relate.org.uk, thecalmzone.net,
     988lifeline.org, crisistextline.org, beyondblue.org.au, lifeline.org.au, aa.org, na.org,
     al-anon.org, smartrecovery.org, talktofrank.com, hazeldenbettyford.org, plannedparenthood.org,
     bpas.org, msichoices.org.uk, whattoexpect.com, babycenter.com, babycentre.co.uk, thebump.com,
     tommys.org, flo.health, helloclue.com, naturalcycles.com, nurx.com, hims.com, forhers.com,
     ro.co, cancer.org, cancer.gov, macmillan.org.uk, mariecurie.org.uk, komen.org, heart.org,
     lung.org, bhf.org.uk, stroke.org.uk, tht.org.uk, parkinson.org, mssociety.org.uk, alz.org,
     dexcom.com, 23andme.com, myheritagedna.com, familytreedna.com, livingdna.com, nebula.org,
     invitae.com, natera.com, myriad.com, gedmatch.com, clinic, dental, hospital, mdanderson.org,
     mskcc.org, massgeneral.org, mountsinai.org, nyulangone.org, medicaid.gov, hiv.gov,
     healthdirect.gov.au, ameli.fr, netdoctor.co.uk, apotheken-umschau.de, healthgrades.com,
     healthunlocked.com, inspire.com, mdlive.com, amwell.com, onemedical.com, optum.com, uhc.com,
     aetna.com, cigna.com, humana.com, anthem.com, bcbs.com, singlecare.com, pillpack.com,
     express-scripts.com, caremark.com, 1mg.com, everlywell.com, letsgetchecked.com, 23andme.org,
     ancestrydna.com, color.com, lemonaidhealth.com, keeps.com, noom.com, weightwatchers.com,
     headspace.com, sanvello.com, adaa.org, dbsalliance.org, chadd.org, afsp.org,
     beateatingdisorders.org.uk, recovery.org, oa.org, gamcare.org.uk, aidsmap.com, poz.com,
     lls.org, breakthrought1d.org, kidney.org, resolve.org, marchofdimes.org, lalecheleague.org,
     nct.org.uk, glowing.com, modernfertility.com, medtronic.com, freestyle.abbott, resmed.com]
