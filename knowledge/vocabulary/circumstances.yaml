# Words that may tell where, by whom or under what plan the work is done. They only mark the place to look:
# the examples in ../marked/ teach what holds for the project. Where phrases overlap, the longest wins.
village: >-
  village, in|inside|within town, prairie du sac, pds, village of prairie du sac, downtown, annexed, city|town limits,
  corporate limits
zone: extraterritorial, extra territorial, etz, etj, et zone|zoning|area, joint zoning, that|the|your zone, outside it|both, inside it
countryside: >-
  town of, town of prairie du sac, township, the town, out in the country, rural, unincorporated, out|outside of?
  town, outside|past|beyond the limits
other_town: >-
  sauk city, village|city of sauk, baraboo, madison, lodi, merrimac, spring green, mazomanie, middleton, waunakee,
  reedsburg, portage, milwaukee, roxbury, poynette, wisconsin dells, black earth, cross plains, sun prairie, plain,
  dane|columbia|iowa county, another|different village|city|state|municipality|town, city of, village of, illinois,
  minnesota, michigan, ohio, texas, verona, deforest, arena, north freedom, lake delton, west point, sumpter, prairie
  du chien, minocqua, janesville, la crosse, appleton, green bay, dodgeville, richland center
agency: >-
  wisdot, dot, dnr, wdnr, doa, state, state agency|agencies, department of, state of wisconsin, university of
  wisconsin, uw, district attorney, university, national guard
other_body: >-
  county, school, district, church, congregation, parish, public works, nonprofit, non profit, private*, hospital,
  government, municipal, technical college, fire department, hoa, college, commission, authority, club, association,
  schools
federal: >-
  npdes, federal*, epa, 40 cfr, feds, clean water act
plat: plat, plats, platting, platted, replat*, subdivision
survey_map: >-
  csm, csms, certified survey map?, survey map, certified survey
dividing: >-
  subdivid*, split|splits|splitting, divid*, land division, carv* off|out, partition*, sell* off, lot lines, splittin
phase: >-
  phase, phases, phased, ph, stage, stages, larger|bigger|common|master|overall plan|development|project, more lots,
  next year|summer|spring, later, eventually, buildout, build out, future, each year|summer, balance of, for now, for
  starters, to follow, follows, remaining, first of #, next yr|fall|season, lot|outlot # of
hard_surface: >-
  impervious*, imperv, hard surface*|cover, pavement, paving, paved, hardscap*, concrete, asphalt, blacktop, none,
  all grass|turf|lawn, turf|grass|dirt only
