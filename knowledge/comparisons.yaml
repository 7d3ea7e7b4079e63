# Familiar things that people size an area by. Model-written from general knowledge; not from the ordinance.
#   low, high  sq ft, wide enough to hold whatever a person may mean
#   between    why it is a range
#   spellings  singular and in lower case; the first is the name shown, and a plural adds "s"
#   yardstick  the size that we use when we offer it as a comparison
pace: {low: 2.5, high: 3, spellings: [pace, step, stride]}  # in feet

units:  # sq ft in one; the first two spellings are the plural and singular shown
  sq_ft: {sq_ft: 1, spellings: [sq ft, square feet, square foot, square footage, sq feet, square ft, sqft, sf, ft2]}
  acres: {sq_ft: 43560, spellings: [acres, acre, acreage]}
  sq_yd: {sq_ft: 9, spellings: [square yards, square yard, sq yd, sq yds, sq yards]}
  sq_m: {sq_ft: 10.7639104, spellings: [square meters, square meter, square metres, square metre, sq m, sqm, m2, meters, metres, metric]}
  hectares: {sq_ft: 107639.104, spellings: [hectares, hectare]}

things:
  plywood_sheet: {low: 32, high: 32, spellings: [sheet of plywood, plywood sheet]}
  king_bed: {low: 42, high: 43, spellings: [king-size bed, king bed, king-sized bed, king mattress]}
  ping_pong_table: {low: 45, high: 45, spellings: [ping-pong table, table tennis table]}
  pickup: {low: 110, high: 160, spellings: [pickup truck]}
  parking_space:
    {low: 150, high: 200, yardstick: 180, spellings: [parking space, parking stall, parking spot]}
  shipping_container: {low: 160, high: 320, spellings: [shipping container, conex box]}
  living_room: {low: 180, high: 450, spellings: [living room]}
  one_car_garage: {low: 240, high: 400, spellings: [one-car garage, 1-car garage, single-car garage, one-stall garage, single garage]}
  school_bus: {low: 280, high: 360, spellings: [school bus]}
  semi_trailer: {low: 380, high: 450, spellings: [semi trailer]}
  two_car_garage:
    {low: 400, high: 720, yardstick: 576, spellings: [two-car garage, 2-car garage, two-stall garage, double garage]}
  three_car_garage: {low: 620, high: 1100, spellings: [three-car garage, 3-car garage, three-stall garage]}
  pickleball_court:
    {low: 880, high: 2200, between: the lines alone or the whole pad, spellings: [pickleball court]}
  volleyball_court:
    {low: 1380, high: 4000, between: the lines alone or the clear ground around them too, spellings: [volleyball court]}
  tennis_court:
    {low: 2800, high: 7200, between: the lines alone or everything inside the fence, spellings: [tennis court]}
  basketball_court:
    low: 4200
    high: 4700
    yardstick: 4700
    between: high school or professional
    spellings: [basketball court, bball court, nba court]
  gym: {low: 5000, high: 12000, spellings: [school gym, gymnasium, gym floor]}
  baseball_infield:
    low: 8100
    high: 20000
    between: inside the bases or all of the dirt
    spellings: [baseball infield, baseball diamond, ball diamond, infield]
  olympic_pool: {low: 13400, high: 13500, spellings: [olympic pool, olympic swimming pool, olympic-size pool, olympic-sized pool]}
  hockey_rink: {low: 16300, high: 19700, spellings: [hockey rink, ice rink]}
  softball_field: {low: 35000, high: 90000, spellings: [softball field, little league field]}
  soccer_field: {low: 45000, high: 86400, spellings: [soccer field, soccer pitch, football pitch]}
  football_field:
    low: 48000
    high: 57600
    yardstick: 57600
    between: without or with the end zones
    spellings: [football field, gridiron]
  city_block: {low: 70000, high: 240000, spellings: [city block]}
  baseball_field: {low: 80000, high: 160000, spellings: [baseball field, ball field]}
