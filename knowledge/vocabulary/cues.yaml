# Words that qualify a size, a date or a whole message. Each concept is looked for on its own.

# Conversation
reset: >-
  different|new|next|another|separate customer|person|applicant|caller|client|resident,
  different|separate|unrelated project|job|site|property, start over|again|fresh, starting over, reset, forget
  all|everything|that, next in line, clear everything, new question|topic|case, next project|job|up, switching
  projects|jobs, someone|somebody else now|here|at, someone|somebody else on|is|just
reset_opening: >-
  next, new|another project|job|site|case, unrelated, separately, different question, on another note
earlier_customer: >-
  back to the|that ~ lady|guy|woman|man|gentleman, back to the first|previous|last|earlier|other
  customer|person|caller|applicant
why: >-
  why, why not, how come, explain, explain that|why|it|this, can|could you explain, how did|do you get|decide|figure|count|calculate|know|work,
  show your|me|the work|reasoning|math|count, walk me through, what is that based on, based on what, says who, on what basis, how so,
  where does it say, how was that decided|counted|calculated, your reasoning, what makes you say, break that down, how did you come|arrive
why_words: >-
  do, does, did, need, you, say, me, to, get, date, number, answer, result, required, permit, #, would, be, out,
  up, with, at, there, not, one, day, can, could, come, figure, for, decide, case, amount, range, of, in, plain,
  english, simple, terms, words, count, counted, they, he, she, tell, my, change, changes, changed, matter,
  matters, different, make, difference, flip, enough, needed, apply, exempt, depend, depends, was, long, late,
  early, high, no, when, if, over, under, above, below, even, though, since
what_if: >-
  what if, suppose, supposing, hypothetical*, let say, say we|i|it|the|they, if instead, if we|i|it ~ instead,
  what about if, how about if, and if, what happens if we|i|it ~ #, would ~ change if, if we|i|it
  were|was|went|cut|shrank|shrink|kept|keep|dropped|reduced|scaled|did|made|added, imagine, if we|i|it
  kept|keep|added|paved, would ~ different if, my neighbor|brother|friend|sister is|wants, would he|she need, if
  we|i|it ~ # would, if it|that came|comes|ends|ended|turns|turned out|up|in ~ #
if: if, even|but|ok|so|or if, even though
and_then: and, make it|that, ok make it|that, now make it|that
correction: >-
  actually, sorry, oops, typo, meant, mean, correction, scratch that, make that|it, my bad|mistake, wait, wrong,
  misread, misspoke, mistyped, turns|turned out, remeasured, revised, updated, update, instead, changed, change
  it|that|of, now it is, more like, closer to, rechecked, double checked,
  cut|scaled|trimmed|dropped|shrunk|reduced ~ to|back, bumped, really, rather, new plan, let do that, going with,
  should be
addition: >-
  plus, +, another, also, additional, too, as well, on top of, in addition, forgot, extra, separate*, not
  counting|including, throw in, second, different, tack* on, added #, might as well, not include|count|cover, left
  out|off, missed, overlooked
adding: add, adding, tack on
adding_to: add|adds|adding|added, tack* on, throw* in
and_also: >-
  and #, oh|ok and #, and a|an #, oh and a|an #
going_on: oh|ok? and, then, after that
continuation: >-
  and, what|how about, same, ok and, and what about, but, so, then, now, still, what if, does|is that|it, or
what_about: what|how about, what if, and a|the|if, same for
back: >-
  back to, anyway, as i was saying, where were we, returning to, as planned, actual|real|original
  project|plan|job, really doing, where do|does we|i|that stand|leave, the original, just to confirm, which
  permit, back to mine, remind me, recap, bottom line, sum up, does that|this|it change|matter|help, make a
  difference, sticking with
paperwork: >-
  permit, permits, license, licence, fee, fees, application, inspection, bond, waiver, ticket, exemption,
  certificate
authority: board, bureau, department, agency, commission, authority
our_work: >-
  dig*, dug, ground, site, culvert, mud, drainage, swale, trench*, rain inspection, bmp*, paving, pave, asphalt,
  blacktop*, concrete, impervious, cleanup|repair cost*, tax roll*
our_terms: >-
  business day*, forfeiture*, responsible party, extraterritorial, certified survey, csm, plat, as built*, cease
  and desist, article #, mud*, washing, washed, state agency|agencies, mep
need_it: >-
  do|would|does i|we|he|she|they still? need one|it, so i|we need it|one, need one, neither|no|both permit|permits
"yes": "yes, yeah, yep, yup, correct, it is, we are, it does|did, sure, affirmative, y, definitely, i think so, all done, that is right"
"no": "no, nope, nah, not, none, zero, negative, n, nothing"
unsure: >-
  not sure|certain, do not know, dunno, no idea|clue, unsure, idk, can not say|tell, could not say|tell, hard to say, who knows, unknown, not measured,
  do not have that|the|a, beats me, not really sure|know, tbd
belief: >-
  heard, told, says, said, thought, read, true, isn it, is not it, rule, threshold, cutoff, limit, trigger*, kick*, minimum, starts at,
  only after|if|when, used to, supposedly, claims, how much|many, understanding
hearsay: >-
  heard, told, says, said, thought, read, true, rule, threshold, cutoff, starts at, only after|if|when,
  supposedly, claims, understanding, is it, or is, only have|need, minimum
defining_question: what does ~ mean, defin*, meaning, what is meant, stand|stands for, what counts|qualifies as, difference between

asks_term: >-
  what is|are, what does|do, defin*, definition of, meaning of, meant by, mean by, count|counts|qualify|qualifies as, considered, term, word, explain,
  what exactly is, who is the, what makes
asks_term_after: mean, means, meaning, defined, definition, stand|stands for
contrast: difference, differ, different from, same as, same thing, vs, versus
makes_a_compound: control, permit, ordinance, plan, fee, article, rule, rules, application, management
question_word: what, when, who, how, which, where, why, do i|we, can i|we|they, does, is it|that|there, will|would i|we|they, are we, deadline, last day, due
switching: >-
  and, what|how about, for, under, same, permit, permits, side, other, #, article, control, management, question,
  thing, on, too, also, as well, do, need, does, apply, part, of, things, with, if, was, were, would, be, date,
  deadline, any, different, meant, actually, no, wait, not, instead, either, what, ordinance, rules, for that, we,
  they, he, she, alone, only, same start|date|job|project, but, case, storm, come into, mean, means, needed,
  required, i, get, trigger, kick in, count
moving_on: on to, moving on, now for, ok for, time for, this is, here is, it is

# Which permit
erosion: erosion, ec, esc, e and s, ecp, escp, construction site permit, land disturbance|disturbing permit, sediment control, grading permit, article|art i
stormwater: stormwater, swm, swmp, sw, post construction, postconstruction, runoff permit, storm permit, article|art ii
erosion_hint: silt fence*|sock*, tracking pad, inlet protection
stormwater_hint: detention, retention, infiltration basin, bioretention, biofilter, maintenance agreement
both_places: >-
  do|doing|*grade|*grading|dig*|clear*|level* them? both, both areas|yards|spots|sides|places, both get|gets|getting,
  both of them, both are|will be being|done|going
both_permits: >-
  both, either, each permit, # permits, which|what permits, all the? permits
other_permit: >-
  the other permit|#|article
compared: >-
  as, like, than, unlike, versus, vs, compared to|with, besides, separate from, different from, opposed to, no,
  not, without, the way, nothing to do with
likewise: same goes|holds|true for, same for|with, same appl* to|for, also appl* to
ruled_out: not, instead of, rather than, forget, not want|mean, not asking about

# How a thing is mentioned
beside: >-
  behind, next|adjacent|close|due to, near, beside, around, along, alongside, by, from, at, outside, off, onto, front|back|side|north|south|east|west of,
  toward*, past, under, between, against, across, to, on, in, inside, within, above, below, into, uphill|downhill of, neighbor*
existing: >-
  existing, old, current*, already, former*, bought, purchased, owns, live|living in, moved in|into, have a|an,
  has a|an, we|i are|am a|an, used to be, previous*, vacant, future, someday, eventual, worn, worn out, cracked,
  crumbling, paid # for, i|we|they own
there_already: >-
  there is|are already|currently, already has|have, currently has|have, existing lot|site|property|parking is|has
existing_is: existing ~ is|measures|covers
possessive: my, our, his, her, their, the
whose: from the|our|my|their
caretaking: >-
  look after, tak* care of, responsible for, mow, hoa, takes|gets water, takes on water, floods, leaks, is
  wet|damp
building_verb: >-
  build, builds, building, construct|constructing|constructs, put|putting|puts up|in, erect*, install*, pour*,
  add|adds|adding|added, expand*, extend*, widen*, enlarg*, lay|laying, develop|developing, construction of, tack*
  on
planned: new, propos*, planning, planned, spec, custom, want|wants a|an
someday: >-
  someday, some day, eventually, in a few years, down the road, years from now, might build, may build, later on,
  future
for_one: foundation|basement for|of, for a|an
made: build, construction, going up|in, being built, project, job, expansion, extension, foundation, basement, site, will be built, goes up|in
purpose: for, for a|an|the|my|our, to make|build|create|put, so we|i can, to fit, make room for
added: add|adds|adding|added, additional, net, extra, more, expan*, exten*, widen*, increas*
new: new
afterwards: >-
  after, afterward*, will have, end up with, proposed, finished total, in its place, replac* ~ with, put* back,
  going to #, bringing, expand*|grow*|increas*|enlarg* ~ to #
none_added: >-
  no added|new|additional|extra pavement|paving|impervious*|asphalt|concrete|hard, not adding any?
  pavement|paving|impervious*|asphalt|concrete|hard
ends_at: expand*|grow*|increas*|enlarg*|bringing|brings|going ~ to, will have|be, end up with|at
total: >-
  total, totals, totaling, totalling, in all, all in, all told, altogether, all together, overall, combined,
  everything, whole thing|job|project|works, the works, sum, adds|add|comes up? to #, grand total, entire
  job|project, keep|kept|hold|held|limit|limited it|that|everything to|at, limited to, plus|with all the?
  digging|grading|earthwork|excavation
everything: everything, all of it, the whole job|thing|project
counting: counting, including, inclusive of, includes
inclusive: with, including, counting, includes, once you
part: >-
  of it|that|which|this|those|them, inside, within, included, part of that|it, same area|work, in that, of the total|disturbed, on it, includes, including
whole: >-
  whole|entire thing|lot|yard|backyard|parcel|site|property|area|field|place, all of it, it all, every inch|bit,
  edge to edge, lot line to lot line, regrad*|grad*|level*|clear*|fill*|strip*|pav*|redo* it|that, whole|entire #,
  all #
some: part|some|portion|corner|piece|section|bit|most of, corner, portion, part is
each: >-
  each, apiece, per lot|phase|year|home|house|unit|building|pad|site, a piece|year|lot|summer|season, every
  year|summer, per *, each with
next_of_kind: >-
  #, the other, the other is, another, the second, the second is
countable: >-
  lots, phases, stages, summers, seasons, pads, homes, houses, duplexes, buildings, sheds, garages, barns, units,
  areas, spots, sections, sites, ponds, trenches, driveways, courts, parcels, patches, strips, beds, fields,
  pieces, parts, patios, slabs, rounds, of them, *ts, *ls, *ds, *ns, *ms, *ps, *ks, *gs, *ys, *ces, *tes, *ges,
  *les, *ses, *rs, *as, *os
owned: have, has, own, owns, bought, on, sits on, sitting on, we are on, my, our, my|our own, i|we|have got
width: width, wide
depth: depth, deep, setback, raise|raising|lower|lowering, from, within
strip: strip, swath, corridor, path, easement
abandoned: >-
  dropped|drop|dropping|scrapped|scrap|scratch|cancelled|canceled|nixed|forget|skip|skipping|lose the|that|our,
  forget about, no longer, gave up on, decided against, killed|axed|eliminated|deleted|shelved the|that|our,
  scratch|scrap|drop|cancel|skip the new, never mind the, leave|leaving out the, take|cut out|off the
  grading|grubbing|clearing|digging|paving|fill|regrading, cut the grading|grubbing|clearing|paving|regrading
taking_back: >-
  leave, leaving, alone, as is, untouched, will, part, piece, bit, for good, after all, if, fine, let us, let,
  instead, they, he, she, about, never mind, and, have, has, by, along, drop*, scrap*, scratch, cancel*, nixed,
  forget, skip*, lose, no longer, gave up on, decided against, killed, axed, eliminated, deleted, shelved, take,
  cut
given_up: >-
  is|are|was|got|been cancelled|canceled|scrapped|dropped|nixed, has been cancelled|canceled|scrapped|dropped, is
  not happening, fell through, on hold, is|are on hold, is off
restoring: >-
  is|are back in|on, back in after all, add|put|bring it|that|them back, after all, back to the original, original
  plan, undo
not_yet: numbers, figures, estimate*, plans, yet
no_digging: >-
  no digging|earthwork|grading|excavation|construction|disturbance, no dirt|ground work|moved|disturbed, not
  digging|disturbing any*, nothing dug|disturbed
unit: square, sq, acres, acre, yards, meters, metres
arithmetic: >-
  subtract, # should be #, twice the|as, half the|as, # times that|the|as, minus, in half, by half, halve*,
  removed|saved|saves #, # came|comes out|off
subtracting: >-
  take|took|knock*|shav*|subtract*|cut|trim* # off|out|from, minus #, subtract #, # less|smaller|fewer,
  reduce*|shrink*|cut|trim* ~ by #, drop|drops|dropped|dropping|lost|lose|eliminated|deleted #, takes #
  off|out|from, remov*|cut|pull* # from|out ~ job|plan|project|scope|total|limits, down|smaller|less by #
doubled: has|have|since doubled, double|doubled|twice that|it, double|doubled|twice the area|size, twice as big|large
repeated: same amount|size|area|thing again, same again, as|that much again, just like it, an identical
one_more_like_it: a second|third, is|are|be another, is|are more, forgot to say|mention ~ another|more
tripled: triple|tripled that|it, triple|tripled the area|size
halved: >-
  that|it|area|size in|by half, halve* that|it, halve*|half the area|size, half as big|large, do|did|only|just
  half of it|that
staged: this|next year|summer|spring|fall|season|month, later, the rest, other half, for now, first
in_square_feet: square|sq feet|ft|foot, sqft, sf
in_square_yards: square|sq yards|yd|yds
in_square_meters: square|sq meters|metres|m
in_acres: acres
more_than_stated: >-
  double|triple|doubled, same again, that much again, as much again, not promise|guarantee, could|might|may be
  more|bigger|larger, maybe|possibly|probably more|bigger, and then some, plus whatever, to start with, for
  starters, times that, not measured the rest, twice that|as
excluding: not counting|including, excluding
where: front, back, rear, side, north, south, east, west, upper, lower
more: more, extra, additional, bigger, larger
becomes: becom*, became, turn*|convert*|chang* ~ into|to, into, with, putting, gets|getting|be
is: is, are, was, measures
and_is: and is|measures
definite: the, my, our, his, her, their, that, this, it
of_them: of them|those
of_those: of them|those|the
price: >-
  budget, cost*, paid, pay, price*, quoted me|us, quote is|was|of, bid is|was|of, charg*, spend*, spent
two_sides: >-
  # way, the other, going|goes back, frontage, # side, each way
round: round, circular, circle, diameter
each_side: on|to? each|either|both side|sides
within: on, in, within, inside, at
inside: inside, within, part of, included in
year: in, since, of, from, by, until, year, summer, spring, fall, built
after_an_area: >-
  of, is, was, are, new, in, for, or, and, but, on, at, more, now, then, instead, not, give, out, i, we, each,
  apiece, per, maybe, probably, will, gets, get, all, tops, max, after, if, once, with, exactly, even, added,
  additional, extra, being, that, this, so, ish, do, does, along, next, up, sq, square, stays, remains, to, by,
  from, around, when, which, because, while, since, over, across, behind, near, there, here, nothing, no, plus,
  the, a, it, where, what, how, would, can, bigger, larger, smaller, less, off
partitive: of it|that|which|this|those|them is|are|being?, of it|that|which|this|those|them, of it|that|which will be
restating: >-
  about, roughly, around, or, so, that is, which is, call it, approx*, is, just, only, comes to, makes, equals
made_of: >-
  in, of, made of, done in, is going to be, using, surfaced|paved in|with, will be, is, will be all, is all
sets_off: trigger*, sets off, is the threshold|limit|cutoff|rule
already_there: existing, already, there today|now, exists, is there
unrelated: unrelated, nothing to do with
earlier_owner: previous|prior|former|last owner*
acquaintance: neighbor*, neighbour*, brother, sister, friend, buddy, cousin, coworker, guy next door|down
their_outcome: got|needed|pulled|had|get ~ permit, without a permit, did not need
mine: mine, ours, i am only|just, we are only|just, my own
the_rest: the rest|remainder|balance
left_alone: >-
  stay*|remain*|leave|leaves|leaving|left|keep*|kept ~ ~ untouched|undisturbed|alone|wooded|natural|intact,
  stay*|remain*|leave|leaves|leaving|left ~ ~ as is, leave|leaving ~ ~ out of it
share_of: >-
  # of my|our|the|a|an|his|her|their|that, # out of my|our|the|a|an|his|her|their|that, # out of
of_that: of that|those
of_it: of it|that
the_same: that|the|those same, those
that_is: that|which is, that makes
remark: so, which, that is, since, because, well, way, far, still, safely, comfortably
is_it: is|was that|it|this, are we, am i, would|will that|it|this be, does that|it|this put me|us
joined: and, plus, then, with
hedge: >-
  maybe, perhaps, possibly, probably, definitely, certainly, but, though, or, it? could|might|may be|go|reach|run,
  worst case, for sure, to be exact|precise, exactly, i think|guess, right, correct, anyway
far_from: >-
  nowhere near, not even? near, not even? close to, none|neither ~ is|are close to, none|neither ~ is|are
  near|over, nowhere close to, none|neither ~ hits|reaches|tops|exceeds
copula: >-
  is, are, was, of, at, measures, covers, totals, runs, being, size, area, that, which, it, about, around,
  roughly, approx*, only, just, maybe, a, an, total, whole, itself, like, exactly
withdrawn: not, instead of, rather than, i|we said, i|we typed|wrote, down from, up from, never mind the
listing: and, plus, also, with, as well as, then
its: it, that, there, them
for_it: for it|them
with_a: with, w
a_new: a new|brand|proposed
list_joint: or, nor, other, any
from: from
growing: grow*, go|goes|going, expand*, increas*, enlarg*, expansion, takes|take|brings|bring ~ from
grown_by: grew|grow*|increas*|expand*|up|bigger|larger ~ by
is_now: now, today, currently, at present, already
having: >-
  has|have #
after_negation: nothing, none
indefinite_size: >-
  a|an #
no_other: no other|more|further|additional
object_start: the, some, my, our, a, an, more, another, trees, brush, stumps
replacing_it: >-
  replac*|rebuild*|redo*|put* it|that|them, being|be|is|getting replaced|rebuilt|redone, replacement, and replac*,
  replaces existing|old, is replac*, and rebuilt|replaced|redone|repoured
replaces_ground: >-
  replac* ~ lawn|grass|sod|garden|field|woods, replac* # of lawn|grass|sod

# The kind of work
routine: routine ~ maintenance, routine ~ clean*|dredg*|repair*|repav*|resurfac*, regular|normal|annual|ordinary ~ maintenance
upkeep: >-
  maintenance, maintain*, clean* ~ out, cleanout*, cleaning, dredg*, repair*, reditch*, muck* out, restor* ~
  ditch*|channel*|swale*|pond*|basin*|original|capacity|depth|road*|grade|it
as_built: >-
  original ~ grade*|line|capacity|purpose|depth|profile|shape|design|section|contour*, same line|grade*|capacity|depth|profile, as built,
  way it was, how it was, as originally
enlarging: widen*, deepen*, enlarg*, new grade*|alignment, rerout*, realign*, bigger, wider, deeper, increas* ~ capacity, chang* ~ grade*, relocat*
doubted: >-
  count|counts|qualify|qualifies|considered|pass as, is that|it|this routine, would that be, call it, make
  it|that|this|us|them a|an
farm: >-
  farm, farms, farmer, agricultur*, ag, livestock, cattle, cows, dairy, heifer*, irrigation, stock pond|tank,
  crop*, manure, hay, corn, soybean*, beans, alfalfa, pasture, grain, tillable, freestall, beef, hog*, wheat,
  oats, farmland, farming
field_purpose: >-
  for|into|make a|an|more|new? farm|crop|hay|corn? field|cropland|pasture|crops|corn|farmland|tillable|hay, to
  farm|crop, plant corn|beans|crops
leisure: >-
  ball|soccer|athletic|practice|playing field*, bike|motocross|running track, playground, campground, golf
residential_ground: lawn, yard, backyard, garden, landscap*, sod
commercial: >-
  commercial, industrial, business, retail, warehouse, office, factory, manufacturing, store,
  tire|auto|body|repair|coffee|machine|welding shop, restaurant, gas station, hotel, motel, clinic, dealership,
  car wash, bank, brewery, mini|self storage
commercial_site: commercial|industrial site
residential: residential, house*, home*, single family, duplex, son, daughter, kids

former: former*, old, was, used to be, previous*, not

# Circumstances
whether: whether, if, might, may, maybe, am i, are we, is it|that
street: road, rd, street, st, ave, avenue, contractor, excavator, company
their_law: ordinance, code, erosion, rules, law, charge, charges, require, requires
site_noun: site, project, job, address, lot, property, resident, parcel
located: in, at, within, inside, of, is, it is
funding: grant, funded, funding, money, paying, reimburs*
exempted: exempt*
lives_in: in, inside, within, of, our, my, the, next|adjacent to, behind, near
resides: live, lives, living, based, office is, shop is
more_to_come: more phases|lots|later|next, rest next|later, later|future phases, not sure|know
article: article, art
village: in|inside|within ~ village, village limits|proper, in town, in prairie du sac, in pds, village of prairie du sac, village lot|address
extraterritorial: extraterritorial, extra territorial, etz, etj, et zone|zoning|area
outside: outside, beyond, out of, past, not in|inside|within|part, neither, nor
outside_both: >-
  the, village, villages, limits, and, or, nor, both, of, its, your, their, in, outside, prairie du sac, town,
  even, also
nearby: >-
  town of, township, outside|beyond of? the? village|town, not in|inside|within the? village, out in the
  country|town, rural address, unincorporated, out of town, past|over|across the village line|limits|boundary
elsewhere: >-
  sauk city, baraboo, madison, lodi, merrimac, spring green, mazomanie, middleton, waunakee, reedsburg, portage, milwaukee, roxbury, poynette,
  wisconsin dells, black earth, cross plains, sun prairie, dane|columbia|iowa county, another|different village|city|state|municipality,
  illinois, minnesota, michigan, ohio, texas
not_the_site: from, based, out of, like, unlike, used to, last job|year|time, did, was, office, shop, company, moved, than, same as, heard, told, border*, near, toward*
state_agency: >-
  wisdot, dot, dnr, wdnr, state agency|agencies, department of transportation|natural|corrections|administration, state of wisconsin,
  university of wisconsin, uw, district attorney, the state
agency_acts: >-
  itself, own, crew|crews, project, job, doing, conducting, building, grading, regrading, widening, rebuilding,
  reconstructing, paving, repaving, constructing, putting, performing, adding, expanding, build, grade, regrade,
  widen, rebuild, clearing, digging, work, disturbing, carrying out, running
agency_before: >-
  we|i are|am, we|i are|am with, work|works for, done|conducted|built|run|performed by, behalf of, it|this is,
  we|i are|am a|the, we|i are|am with the, done|conducted|built|run|performed by a|the, it|this is a, work|works
  for the, behalf of the, work|works for a, am with a
agency_lead: >-
  is, are, will, be, would, wants to, plans to, going to, a, an, state agency, highway, road, its, their, the,
  that, which, itself, has, been, the #
rule_noun: >-
  permit*, code, codes, exemption*, rule, rules, standard*, requirement*, inspector*, inspection*, approval*, law,
  laws, regulation*, review, handbook, guide*, spec, specs, threshold, form, coverage
own_place: my own, my yard|house|home|place|backyard, personal*
other_public_body: >-
  county is|highway|project|crew|wants|will|parks, the county, school district|board, church, public works,
  village crew|project, nonprofit, non profit, sauk county, county doing|did|does|were|was
federal: npdes, federal*, epa, 40 cfr
exempt: exempt*, waive*, excluded, not need|require|required|subject, no npdes|federal
claims_exempt: is|are|am ~ exempt*, exempted, have|has|got|hold|holds ~ exemption
argued_from_size: >-
  too small, small, since|because ~ #, # so, so no|we|it ~ npdes|federal*
plat: plat, plats, platting, replat*, subdivision plat
subdivision: subdivision
survey_map: csm, csms, certified survey, survey map
dividing: subdivid*, split*|divid* ~ lot|parcel|land|property|acreage|farm, lot split, land division, split* off
one_phase: >-
  phase|stage #, first|second|next|later|future|this phase*|stage*, larger|bigger|common|master plan|development|project, more phases|lots|later,
  more next year|summer|spring, rest next|later, in phases|stages
later_phase: >-
  phase|stage #, next|later|other|last phase*|stage*
connected: >-
  connected, directly connected, dcia, at full|complete development|buildout, at full|complete? build out

# Dates
deemed: deem*
began: started, began, broke ground, commenced, since
this_permit: both, erosion, ec, same day
supplied: >-
  gave, sent, submitted, provided, delivered, received, got, turned, dropped, handed, emailed, resubmitted,
  get|send|give|bring|submit|provide
is_today: is
it_is: it is, it is a
just_now: though, today, now, already
counted_from: after|before thanksgiving|christmas|labor|memorial|new|independence|easter|the
expiring: expir*, good for|until|through|till, valid, run|runs out, last|lasts, laps*
posted: mailed, sent, emailed, postmarked, signed, dated, date on, cover letter
replacement_date: now, new, moved, pushed, slipped, rescheduled
earlier: >-
  #|week earlier|sooner, moved|moving up by? #, moved|moving up by? a week
later: >-
  # later, week later, push*|slip*|delay*|postpon* ~ by? #, push*|slip*|delay*|postpon* ~ a week
moved_to: >-
  to #
moved_from: pushed|moved|slipped|changed|rescheduled|bumped|delayed|shifted|went|postponed ~ from
calling_on: call|phone|notify|email you|them|in? on, give notice on
past: >-
  was, were, did, had, got, went, came, gave, sent, brought, began, broke, ago, already, received, submitted, filed, applied, turned, handed, dropped,
  issued, installed, finished, completed, started, deemed, stamped, logged, emailed, mailed, delivered, approved, granted, wrapped, expired, since, recd, rcvd, arrived
plainly_past: was, were, did, had, got, went, came, already, sent, gave
future: >-
  will, going to, gonna, plan|planning|plans to|on, want|wants|hope|hoping|like|intend|expect|aim|aiming to,
  scheduled, if i|we submit|apply|file|turn|drop|hand|install|finish|get|send, would, should be, goes, going in, go in on,
  if ~ is, expect*, hope, scheduled|due|set to
still_to_come: not ~ ~ yet, have|has not submitted|applied|filed|turned
hypothetical: if, say, suppose, assuming, assume
whole_application: >-
  complete, completed ~ application|app|packet, full application|packet|submittal, everything in|they|required, nothing missing
incomplete: incomplete, not complete, missing, whether ~ complete, if it is complete
application: application, app, packet, paperwork, submittal, form
more_information: >-
  additional|more|extra|missing|requested|supplemental|further|new|addl|revised|updated|corrected
  info*|material*|document*|items|details|stuff|data|plan*|calc*|drawing*|paperwork, resubmit*, resubmittal,
  revisions, calcs, calculations, what they|we asked|wanted|requested, they|we asked|requested for?  it|them|more,
  response to, asked for|me|us, extra|revised sheets, follow|followup up? info*|material*|document*
asked_earlier: >-
  you|they|village|reviewer|engineer|staff|we|he|she ~ requested|wanted|asked, extra|revised sheets, mid review,
  it requested|wanted|asked, during|mid the? review
asks_for_information: ask|request|asking|requesting ~ more|additional|missing|info*|extra, info|information request
building_permit: building permit*, bldg permit, construction authorization, bp
until_today: >-
  since, so far, still, until|through|to now|#

# Rain, cover, violations and appeals
rainfall: >-
  got, had, fell, gauge, rained, came down, dumped, overnight, storm, measured, recorded, poured, downpour,
  getting, forecast, showed, shows, reads, gully washer, gullywasher, pouring, soaker, deluge, thunderstorm,
  shower*
not_this_rain: forecast*, predicted, supposed, tall, high, last week|month, already, expected, called for
not_a_rainfall: >-
  wattle*, sock*, log, logs, pipe*, culvert*, fence*, riprap, rip rap, stone, rock, mulch, topsoil, snow, berm*,
  tile, trench*, main, stake*, curb*, trigger*, threshold, rule, cutoff, limit, mark
rained: rained, poured, it came down, downpour, got|had ~ rain|storm
same_rain: same storm|rain|event, kept going|raining|coming, never stopped|quit
runoff: runoff, run*|ran ~ off, running, flow*, sheeting, left|leaving|leave the site, washed
soaked: soaked|soaks|sank|soak ~ in, absorbed, infiltrated, stayed on
idle: shut down, idle, inactive, dormant, no active, not active, construction|work|job is done|finished|over|complete
finished: >-
  done, finished, complete, completed, wrapped, over with, final grade, no more digging|grading|work|earthwork,
  through with, is|are over, earthwork|digging|grading|work over, gone, behind us, all behind, ended, stopped for
  good, no more, everything|all is? built
unfinished: >-
  still ~
  grading|digging|working|excavating|going|moving|building|filling|trenching|dig|grade|open|active|ongoing|underway|disturbing|finish,
  left to dig|grade|do, in progress, ongoing, yet to, unfinished, almost|nearly|mostly done|finished, more
  grading|digging|work to, remains to, to go, more ~ to dig|grade|do, still ~
  shaping|cutting|hauling|pushing|on|have|has|got|need, # done|complete|finished, excavation|grading|digging|work
  left|remains|remaining, mid excavation|grading, not done|finished
temporary_cover: >-
  annual, annuals, temporary, oats, cover|nurse crop, winter wheat|rye, straw, weeds, just seeded, nothing ~
  sprouted|up|growing, not come up|in, not sprouted|germinated
perennial: perennial*, permanent
patchy: patchy, bare spot*|patch*|area*, spotty, uneven
uniform: uniform*, even, evenly
bare: bare
half: half
was: was, were, used to
not_cover: slope, grade, done, complete, finished, weeds, impervious*
sown: seeded, planted, mulched, hydroseeded, sowed, reseeded
permanent_measures: riprap, rip rap, rock, stone, gravel, mulch*, pavers, matting, equivalent
violations: violation*, offense*, offence*, citation*, counts, infraction*, things, items, issues, problems
tally: >-
  times, visits, workers, guys, crews, inspections, letters, warnings, lots, houses, homes, buildings, acres
single: single, a violation, same violation
same_day: same day, a day|single, that day
a_week: a|whole|full|entire week
a_month: a month
fortnight: fortnight
cease_and_desist: cease and desist, cease desist, c and d, court order*, judge, court ~ order*, judge ~ order*
revocation: >-
  revok*, revoc*, suspend*, suspension, pulled|yanked|cancel*|took ~ permit, permit ~ pulled|yanked|cancel*,
  permit ~ pulled|yanked|revoked
stop_work: stop work, red tag*, swo, shut ~ down, stopped ~ work|job
forfeiture: fine, fines, fined, forfeiture*, citation*, ticket*, penalt*
decision: >-
  denied, denial, deny, denies, reject*, disapprov*, turn* ~ down, refus*, decision, determin*, condition*, approv*, ruling, ruled, decided, said no, order,
  says|said|told, issued, granted
required: need*, require*, minimum, rule, must, has to, supposed, ordinance, threshold
per: per, each, every
not_a_duration: ago, project, job, permit, schedule, contract, notice, to fix|correct|comply|cure|repair
another_one: >-
  other, another, second, different, separate #, a separate
a_further: another, an additional, a further
longer: more, longer
one_more: >-
  is|was|found|added|got|cited a second|third|fourth|fifth, is|was|found|added|got|cited another violation*|case
dismissed: dropped, dismissed, withdrawn, thrown out, tossed
only: only, just
neighbor: neighbor*, neighbour*, next door, downhill, downstream, adjacent, not the applicant

# A language other than English
foreign: >-
  necesito, permiso, para, una, cuánto, cuanto, qué, pies, cuadrados, tengo, quiero, puedo, los, las, por, estoy, voy, terreno, cuando, cuál, del, ich, eine, brauche,
  für, und, genehmigung, nicht, ist, je, une, permis, est ce, pour, besoin, des, les, preciso, uma, não, kuv, puas, yuav, daim, ntawv, czy, potrzebuję, ho, bisogno, di, un, el, la, de, que

another_case: >-
  different|new|next|another|separate customer|caller|client|applicant, different|separate|unrelated project|job,
  next in line
reports_a_ruling: engineer|village|inspector|administrator|clerk|hall says|said|told|ruled|decided
go_with_it: go with that|it, use that|it, use the|your estimate, sounds good|right|fine, that works
everything_told: >-
  that|this is all of it, that|this is the whole|entire job|project|thing, that covers it, that|this is everything|all|it,
  that is all the work, nothing else|more, no? that is all|it|everything, yes? that is
  everything|all|it, confirm*, the list is right|complete, yes|no|yep|nope|yeah that is all|it|everything
asks_need: need|require* ~ permit*, permit* needed|required, what|which|any permits
plain_need: do|does|will|would i|we|he|she|they|it|that|this need|require|take, is|are ~ permit* required|needed
turns_a_question: or, not, no, which, what, only, both, right, correct, why, how, when
the_one_after: one|# after, after that, the following, next # after
giving_notice: call*, notif*, notice, tell, phone, email
apiece: each, apiece, ea, a piece, per lot|phase|year|home|house|unit|building|pad|site
pronoun: it, that, this, they, them, one, those, he, she
doubts_the_need: >-
  still need|have, no permit*, need the|a|an? ~ permit*, permit* still, exempt*, get|gets ~ out of, take care of, fine,
  clear, count|counts, matter, change anything, help|helps
