# What a size can be the size of. Where phrases overlap, the longest wins.
# Phrases are parted by commas; their syntax is in src/assistant/reading/vocabulary.py.

# Phrases that only look like one of the things below.
nothing: >-
  building|grading|excavation|excavating|fill|driveway|demolition|demo|disturbance|disturbing|construction
  permit*, land disturbance|disturbing permit*, building code|inspector|exemption,
  house|home|dwelling|farm|utility exemption, a lot of|more|less|bigger|smaller, thanks a lot, site
  plan|guy|visit|map|inspection, home owner*, parking ticket*, fill out|me, filled out, on site, off site, are|am
  we|i clear, in the clear, clear on|about|that|to, be clear, line and grade, at home, in house,
  grading|landscaping|site plan, village|town hall, post office, school district|board, connected impervious*,
  store it|the|my|our, dwelling code, house rules, digger* hotline, top level, cut off, well
  under|over|below|above, as well, land use, building a|an|the|my|our|his|their|new|on|it|some|in|out|another|#,
  disturbed|wide|up|work strip, excavating|grading|paving|landscaping
  contractor*|company|companies|outfit, grading on a curve, side by side, drive through|thru, work limits of, run
  in to, sod farm, drain tile run, stormwater|water|sewer utility, utility bill|charge|fee|bills,
  homes|houses|duplexes|buildings|farms are exempt, same|original|existing|new grade*,
  back|up|down|it|them|restor*|return* to grade*, homes|houses|duplexes|farms do not, on|off * street|road|lane

threshold: >-
  threshold*, limit, cutoff, trigger*, minimum, rule, kicks in, mark, magic number, exemption
disturb: >-
  disturb*, land disturbance|disturbing, tear*|tore|torn|dig*|dug|rip*|chew*|churn*|open*|mess*|scrap* up, touch*,
  limit|limits of disturbance|work|grading|construction|clearing, lod, work|construction area|zone|limits, site
  work|works, sitework, ground work|works, affect*, impact|impacts|impacted|impacting, bare dirt|soil|ground,
  exposed|exposing, whole|entire|total|overall job|project|work|dig, total|overall area, project
  area|size|footprint, area dug, dug, dist, dist area, lda, earthwork|grading|clearing limit|limits
earthwork: >-
  grad|grade|grades|graded|grading, regrad*, dig|digs|digging,
  excavat|excavate|excavates|excavated|excavating|excavation, clear|clears|cleared|clearing, grub*,
  fill|fills|filled|filling, backfill*, level|leveled|leveling|levelling|levelled, relevel*,
  strip|strips|stripped|stripping, scrape|scraped|scraping, reshap*, recontour*, contour|contouring, flatten*,
  terrace|terracing|terraced, landscape|landscaping|relandscap*, doze|dozing|bulldoze|bulldozing|bulldozed, trenching,
  mov* dirt|earth|soil, earth moving, earthmoving, spread|spreading, resod*, dredg*, cut and fill, cut|cutting
  into|in|down, pull*|remov*|grind* ~ stumps, stump removal, dewater*, smooth* out, rework*, reslop*,
  dump*|haul*|bring* ~ dirt|topsoil|soil, site prep*, redo*|reseed* the|my|our lawn|yard|backyard, rototill*,
  cut|cutting a, peel*, skim*, mound* up, scalp*, box* out, push* dirt|soil, build* up, sculpt*, shape|shaping,
  smooth|smoothed|smoothing, cut|cutting ~ slope|hill|bank|hillside, cut|cutting back, knock*|tak* down a|the|that
  little|small|big? hill|knoll|mound, re slope, blade|bladed|blading, repitch*, pitch|pitching, slope|sloping it|the,
  harley rak*, rough grad*, hog* out, gouge*, carve|carving out|into, bench|benching, cap|capping with, dirt work,
  earthwork*, # of clay|dirt|topsoil|soil|sand|black, diggin, fillin, gradin, levelin, scrapin, rippin, ripping,
  strippin, clearin, trenchin, bulldozin, grating, dozed, cut|cutting, deepen*, raise|raised|raising, lowering,
  rerout*, realign*, seeded|seeding, sodding, shaped, stump|stumping, undercut, overexcavat*, topdress*, topsoil,
  makeover, armor*, riprap, reclaim*, dirtwork, dirt moving, dozer work, mov* some dirt|earth|soil, scarif*, exavat*,
  gradeing, levling, tear*|pull*|tore it all up, work*|turn* up|over the|a|#, push* back, rake|raked|raking, shav* it?
  down|off, feather*, undercutting, benched, excavatin, landscapeing, exc, skin|skinning, recrown*, scoop*|dish* out,
  push*|cav* ~ in, push* up, mounded, stumped, carve, laid|lay|laying back, riprapped, recut*, recompact*, turn* over,
  spade*, reseed*, grader
earth_feature: >-
  pond*, swale*, trench|trenches, berm*, ditch*, french drain*, drain tile|field, drainfield, septic, mound,
  stockpile*, spoil|spoils, spoil|dirt|topsoil pile*, staging, laydown, garden*, rain garden*, retaining wall*,
  basin*, new lawn*, ball|soccer|athletic|baseball|football|practice|playing field*, arena, basement, foundation*,
  hole, pit, channel, trail*, working room|margin|space, access route|path, overdig, over dig, tile line, drainage,
  fire pit, firepit, putting green, playground, play area, track, rink, bed|beds, flower|garden|planting bed|beds,
  bioretention, dry well|creek, window|egress well*, orchard, vineyard, prairie planting, terraces, sandbox, root
  cellar, water feature, riding ring, sediment trap, borrow area, footing|footings|footers, post holes, test pit*,
  cistern, reservoir, ball diamond, downspout*, footing drain, infiltration cell*, wall, geothermal, underdrain*,
  curtain drain, sprinkler|irrigation line*, culvert, septic field|system, haul road|route|path, access, pile, pits,
  bunker|bunkers, tee box*, putting greens, sinkhole, waterway, lagoon, sump, swail, horseshoe pit*,
  drain|drains, yard|channel|perimeter drain*, hump, knoll, ruts, round pen, biofilter, walkout, cellar, piles, truck route,
  shoulder|shoulders, food plot*, irrigation system, discharge|sump line, border|borders, beach, dike
demolition: >-
  demolish*, demolition, demo, demoing, tear*|tore|torn|knock*|tak*|pull* down, teardown, raz*, wreck*,
  rip*|tear*|tore|torn|tak*|pull*|break* out, remov*, come|comes|coming down|out, broken up, bust* ~ out, tearin down,
  knock*|tear*|tore|pull*|tak* it|them all? down|flat, tear*|rip*|break*|pull*|haul* it|them out|up, jackhammer*,
  yank*, pry* out, push* over, obliterat*, tak*|taken up, demod
repave: >-
  repav*, resurfac*, overlay*, reconstruct*, pulveriz*, repour*, same footprint, in kind, like for like, milling,
  milled, mill and|off|out|the|our|it|#, r and r, fdr, overlaid, relaid|relay|relaying, rehab*, patching, regravel*,
  recoat*, m and o, recon, whitetop*, microsurfac*, chip seal*, resetting
replace: >-
  replac*, rebuild*, redo|redoing|redone, put*|pour* back, put* it back, rebuilt, redone, swap* out
upkeep: >-
  maintenance, maint, maintain*, clean* out, clean* it|them out, cleanout*, cleaning, repair*, reditch*, muck*,
  restor*, upkeep, dip|dipping out

outbuilding: >-
  shed*, pole barn*|building*|shed*, barn*, pb, garage*, outbuilding*, workshop*, shop, carport*, gazebo*, pergola*,
  greenhouse*, pool|green|hen|boat house*, coop, stable*, lean to, pavilion*, shelter, deck, sauna, hangar, silo,
  grain bin*, parlor, steel|metal|storage|accessory|farm|ag|morton building*, machine|garden|storage|tool shed*,
  detached garage*, freestall, playhouse, treehouse, kennel, cabana, studio, bunkhouse, hoop house, hoophouse, run in,
  arbor, she shed, out building, quonset, detached, shack, chicken run, boathouse, pole, grain dryer, bunker silo*,
  hay storage, decks, yurt, dugout*, woodshed, pavillion, gazeebo, kiosk, hangars, bandshell, bin|bins
pool: >-
  pool*, swimming pool*, hot tub*, swim spa, inground
home: >-
  house, home, duplex, single|# family, # or # family, single|# family house|home|dwelling|residence, residence,
  dwelling, cabin, cottage, sfr, sfh, twin home, ranch, farmhouse, barndominium, homesite, side by side # family, side
  by side duplex, cape cod, colonial, bungalow, split level, modular, manufactured home, log home, # flat, adu, sfd
addition: >-
  addition, additions, add|adds|adding|added|build|building|built on|onto, add* ~ room|bedroom|bathroom|wing|porch,
  sunroom, family room, attached garage, house|home addition|extension|expansion, in law suite, bump out, bump* out,
  wing, mother in law, expand*|extend*|enlarg* ~ house|home|duplex|kitchen|residence, second story, master suite,
  add*|build* a|an ~ onto, attached, porch, # season room, mudroom, breezeway, sunporch, primary suite, crawl space, addn, addtion, bedroom
  suite
larger_building: >-
  warehouse*, store, retail, office|offices, apartment*, condo*, townhome*|townhouse*, multi family, multifamily, #
  plex|unit|units, fourplex, triplex, commercial|industrial|office|retail|apartment|school|church building*|addition,
  restaurant, clinic, factory, manufacturing, hotel, motel, gas|fire station, car wash, dealership, bank branch, strip
  mall, mini|self storage, storage units, school, church, gym, gymnasium, library, daycare, brewery, supermarket,
  facility, houses, homes, duplexes, commercial|industrial project|development|job, dollar general, kwik trip,
  distribution center, shopping center, coffee shop, auto|body shop, bakery, bathhouse, branch, chapel, cold storage,
  credit union, dining|fellowship hall, fieldhouse, headquarters, laundromat, pharmacy, qsr, terminal, tasting room,
  event center, assisted living, station, canopy, clubhouse, grocery, urgent care, fourplexes, cabins, vestibule, salt
  dome, production hall|space, fuel island*, hospital, lodge, showroom, salon, fitness|worship|community center,
  concession stand, taproom, distillery, theater, data center, rowhouse*, annex, mixed use, whse, restroom*, booth
structure: >-
  building, buildings, structure, structures, footprint, roof, roofs, rooftop*, bldg, bldgs, pemb, expansion
pavement: >-
  driveway*, drive, drives, approach, apron, patio*, sidewalk*, walk|walks|walkway*, path|paths, slab*, pad|pads,
  parking, parking lot*|area*|pad*|space*|stall*, bus|truck|trailer|car|storage|employee|overflow lot*,
  parking|driveway|patio lot|area? addition*, basketball|tennis|pickleball|sport court*|cts, court|courts,
  road|roads|roadway*, street|streets, lane, cul de sac, loading dock*, plaza, turnaround, pool deck, runway, stalls,
  ramp, alley, aprons, bus loop, landing, stoop, steps, roundabout, hammerhead, pkg, lanes, park and ride, outdoor
  kitchen, sitting area, sign base, courtyard, boat launch, dog run, drop off loop, dumpster enclosure, pickle ball,
  widen|widened|widening, helipad, taxilane, taxiway, curb|curbs, footpath*, pull off, spur, stoops, approaches, loading zone, pouring, drivway, parkin, stall, spaces, entrance, turnout, aisle*, decking
surface: >-
  pave|paves|paved|paving, pavement*, asphalt*, blacktop*, concrete, cement, pavers, hardscap*, flatwork, bituminous,
  blacktopping, concreting, hma, pcc, pvmt, conc, flagstone, bluestone, paver, pavin, ashphalt, concret, asph
impervious: >-
  impervious*, imperv, imp, impermeable, hard surface*, hard surfacing, hard cover, impervious surface*|area*,
  roof|roofs|rooftop|rooftops and|plus pavement|paving|driveway|concrete|asphalt|drive, pavement|paving and|plus
  roof|roofs|rooftop, roof|roofs and|plus drives|driveways
unclassified: >-
  gravel*, crushed stone|rock|limestone, permeable|pervious|porous paver*|pavement|asphalt|concrete, permeable, solar,
  solar panel*|array*|farm*|field, millings, artificial turf, aggregate, crushed aggregate, pea stone, breaker run,
  screenings, picp, array, panel|panels, pv, crusher run, turf block, reinforced turf, breaker rock, crushed granite,
  rock surface, cabc
roofs_and_parking: >-
  roof|roofs|rooftop|rooftops|buildings and|plus|+ the|all? parking, roof|roofs|rooftop|rooftops area and|plus
  parking, parking lot|lots? and|plus|+ the|all? roof|roofs|rooftop|rooftops, roof/parking, roofs/parking,
  parking/roof, rooftops/parking, roof|roofs|rooftop|rooftops|buildings and|plus|+ the|all? parking
  lot|lots|area|areas

farming: >-
  plow*, plough*, disc|discing|disk|disking, chisel*, cropping, cultivat*, graz*, farming, plant*|seed*|grow*|put* ~
  corn|beans|soybeans|alfalfa|hay|wheat|oats|crop|crops|pasture, row crop*, field work, fieldwork, reseed*|renovat* ~
  pasture, crop rotation, till|tills up|under|#|my|our|it, to till, tilling, tilled, tillage, harrow*, sow|sowing,
  harvest* ~ crop*|corn|beans|hay|potatoes, dig* potatoes, no till, interseed*, reseed* it, till, planting,
  crop|crops, tillin, moldboard*, replant*, christmas trees
forestry: >-
  logging, logger*, log|logged my|our|the|off|#, timber, silvicultur*, forestry, select|selective cut*|harvest*,
  thinning, harvest* ~ trees|pine|pines|oak|oaks, harvest* ~ aspen|maple|walnut|hardwood*|wood, pulpwood, clear cut* ~
  regrow*|regenerat*, forester, replant* ~ pine*|trees, replant* seedlings, seedlings, clearcut*, thinned
utility: >-
  utility|utilities, water|sewer|gas|force main*, water|sewer|gas|electric|electrical|power|utility|sanitary
  line*|lateral*|service, watermain, wm, sanitary|storm sewer, sewer, fiber*, fibre, conduit, cable, pipeline,
  directional bor*|drill*, broadband, interceptor*, buried power|electric|line|lines|pipe, underground
  power|electric|line|lines|pipe, sanitary|storm main*, main|mains, lateral*, bore|boring, bury|burying, feeder*,
  ftth, hdd, open cut, pipe, waterline, service|propane|steam|well line*, sanitary, outfall, catv, telecom*, ug
  power|elec*, nat|natural gas, water|gas|san svc|lat, hydrant lead, san, stm, water|power and
  electric|internet|power|sewer
utility_structure: >-
  pump|lift|booster|pumping|regulator|metering station*|house, substation, well house, water tower, equipment|control
  hut|building, above ground structure*|building*|cabinet*, aboveground structure*, wellhouse, clarifier, valve
  station, meter building, hut, generator enclosure, transformer*, cell tower

lot: lot, parcel*, property, site, acreage, tract, land, farm, place, homestead, campus, plot, lots
ground: >-
  yard, backyard, front|back|side yard, lawn, field, fields, woods, woodlot, pasture, hill, hillside, slope, bank,
  meadow, patch, grass, sod, brush, cropland, farmland, swamp, marsh, wetland*, ravine, paddock, area, spot, ground,
  the front|back|side, front|back|side part, a|the|that strip
indoors: >-
  carpet*, flooring, floor space|area|plan, living space|area, finished space, siding, shingle*, drywall, paint*,
  reroof*, recarpet*, attic, insulat*, retil*, tiling, tile floor*, floor, floors, finish*|remodel* ~ basement,
  remodel*, kitchen remodel, tent, occupancy, ceiling, sprinkler system, furnace, hvac, wallpaper
