# Trade unions and their members. The models have no weights for this category.
# Model-written. docs/rules.md explains the keys.

- category: trade_union
  terms:
    [unions, union leader, union leaders, union votes, union strike, union activists, union branch,
     union representing, union represents, union for workers, union wages, union jobs, union card,
     our union, go on strike, strike action, national strike, general strike, organized labor,
     trade union, trade unions, trades union, trade unionist, trade unionists, labor union,
     labor unions, labour union, labour unions, workers union, teachers union, nurses union,
     staff union, employees union, drivers union, postal union, police union, union of workers,
     union of teachers, union of journalists, union dues, union subs, union rep, union reps,
     union representative, union steward, union organizer, union organiser, union organizing,
     union busting, union contract, union election, union members, union membership, union workers,
     join a union, join the union, join your union, form a union, forming a union, your union,
     unionize, unionise, unionized, unionised, unionizing, unionization, unionisation, shop steward,
     shop stewards, collective bargaining, collective agreement, bargaining unit, strike ballot,
     strike pay, strike fund, strike vote, picket line, picket lines, industrial action,
     works council, labor movement, teamsters, afl cio, aflcio, afscme, seiu, ufcw, ibew, uaw,
     gewerkschaft, betriebsrat, vakbond, sindicato, sindacato, bakers union, actors union,
     musicians union, writers union, players union, pilots union, dockers union, miners union,
     carpenters union, plumbers union, firefighters union, journalists union, doctors union,
     transport union, rail union, union hall, union shop, union members only, union drive,
     union recognition, workers united]
  names:
    [steelworkers, ironworkers, mineworkers, machinists union, union local, labor council,
     trades council, federation of teachers, federation of labor, federation of labour,
     boilermakers, autoworkers, pipefitters, longshoremen, laborers union, writers guild,
     directors guild]
  sites:
    [aflcio.org, teamster.org, seiu.org, afscme.org, uaw.org, usw.org, ufcw.org, ibew.org, nea.org,
     aft.org, uft.org, cwa-union.org, unitehere.org, liuna.org, goiam.org, iuoe.org, ilwu.org,
     twu.org, atu.org, apwu.org, nalc.org, afge.org, iaff.org, alpa.org, afacwa.org, iatse.net,
     sagaftra.org, wga.org, newsguild.org, nationalnursesunited.org, ufw.org, iww.org,
     sbworkersunited.org, labornotes.org, labourstart.org, tuc.org.uk, stuc.org.uk, unison.org.uk,
     unitetheunion.org, gmb.org.uk, usdaw.org.uk, rmt.org.uk, aslef.org.uk, tssa.org.uk, cwu.org,
     pcs.org.uk, prospect.org.uk, neu.org.uk, nasuwt.org.uk, ucu.org.uk, eis.org.uk, fbu.org.uk,
     nuj.org.uk, equity.org.uk, bectu.org.uk, iwgb.org.uk, ictu.ie, siptu.ie, forsa.ie,
     canadianlabour.ca, cupe.ca, unifor.org, opseu.org, actu.org.au, australianunions.org.au,
     cfmeu.org, dgb.de, verdi.de, igmetall.de, gew.de, oegb.at, unia.ch, cgt.fr, cfdt.fr,
     force-ouvriere.fr, fnv.nl, cnv.nl, ccoo.es, ugt.es, cgil.it, cisl.it, lo.se, lo.no,
     cosatu.org.za, etuc.org, ituc-csi.org, uniglobalunion.org, industriall-union.org,
     itfglobal.org, actorsequity.org, afm.org, dga.org, wgaeast.org, carpenters.org, ua.org,
     smart-union.org, iupat.org, bctgm.org, rwdsu.org, opeiu.org, ueunion.org, ilaunion.org,
     ble-t.org, aaup.org, cta.org, nysut.org, nteu.org, fop.net, nflpa.com, nbpa.com,
     mlbplayers.com, community-tu.org, bma.org.uk, rcn.org.uk, balpa.org, naht.org.uk, fda.org.uk,
     poauk.org.uk, thepfa.com, into.ie, psacunion.ca, cupw.ca, nupge.ca, anmf.org.au,
     aeufederal.org.au, amwu.org.au, cpsu.org.au, etu.nz, union.org.nz, psa.org.nz, evg-online.org,
     igbce.de, ngg.net, solidaires.org, unsa.org, fgtb.be, lacsc.be, uil.it, cgtp.pt,
     solidarnosc.org.pl, sak.fi, 3f.dk, unionen.se, kommunal.se, cut.org.br, jtuc-rengo.or.jp]
