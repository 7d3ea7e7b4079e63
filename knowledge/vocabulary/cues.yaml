# Words that qualify a size, a date or a whole message. Each concept is looked for on its own.

# Conversation
reset: >-
  different|new|next|another|separate customer|person|applicant|caller|client|resident,
  different|separate|unrelated project|job|site|property, start over|again|fresh, starting over, reset, forget
  all|everything|that, next in line, clear everything, new question|topic|case, next project|job|up, switching
  projects|jobs, someone|somebody else now|here|at, someone|somebody else on|is|just
earlier_customer: >-
  back to the|that ~ lady|guy|woman|man|gentleman, back to the first|previous|last|earlier|other
  customer|person|caller|applicant
and_then: and, make it|that, ok make it|that, now make it|that
"yes": "yes, yeah, yep, yup, correct, it is, we are, it does|did, sure, affirmative, y, definitely, i think so, all done, that is right"
"no": "no, nope, nah, not, none, zero, negative, n, nothing"
unsure: >-
  not sure|certain, do not know, dunno, no idea|clue, unsure, idk, can not say|tell, could not say|tell, hard to say, who knows, unknown, not measured,
  do not have that|the|a, beats me, not really sure|know, tbd

question_word: what, when, who, how, which, where, why, do i|we, can i|we|they, does, is it|that|there, will|would i|we|they, are we, deadline, last day, due

# Which permit
erosion: erosion, ec, esc, e and s, ecp, escp, construction site permit, land disturbance|disturbing permit, sediment control, grading permit, article|art i
stormwater: stormwater, swm, swmp, sw, post construction, postconstruction, runoff permit, storm permit, article|art ii
erosion_hint: silt fence*|sock*, tracking pad, inlet protection
stormwater_hint: detention, retention, infiltration basin, bioretention, biofilter, maintenance agreement
both_permits: >-
  both, either, each permit, # permits, which|what permits, all the? permits
compared: >-
  as, like, than, unlike, versus, vs, compared to|with, besides, separate from, different from, opposed to, no,
  not, without, the way, nothing to do with
ruled_out: not, instead of, rather than, forget, not want|mean, not asking about

# How a thing is mentioned
each: >-
  each, apiece, per lot|phase|year|home|house|unit|building|pad|site, a piece|year|lot|summer|season, every
  year|summer, per *, each with
doubled: has|have|since doubled, double|doubled|twice that|it, double|doubled|twice the area|size, twice as big|large
tripled: triple|tripled that|it, triple|tripled the area|size
halved: >-
  that|it|area|size in|by half, halve* that|it, halve*|half the area|size, half as big|large, do|did|only|just
  half of it|that
in_square_feet: square|sq feet|ft|foot, sqft, sf
in_square_yards: square|sq yards|yd|yds
in_square_meters: square|sq meters|metres|m
in_acres: acres
where: front, back, rear, side, north, south, east, west, upper, lower
round: round, circular, circle, diameter
withdrawn: not, instead of, rather than, i|we said, i|we typed|wrote, down from, up from, never mind the

# Dates
earlier: >-
  #|week earlier|sooner, moved|moving up by? #, moved|moving up by? a week
later: >-
  # later, week later, push*|slip*|delay*|postpon* ~ by? #, push*|slip*|delay*|postpon* ~ a week
whole_application: >-
  complete, completed ~ application|app|packet, full application|packet|submittal, everything in|they|required, nothing missing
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
half: half
permanent_measures: riprap, rip rap, rock, stone, gravel, mulch*, pavers, matting, equivalent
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
apiece: "each, apiece, ea, # a piece, per lot|phase|year|home|house|unit|building|pad|site"
doubts_the_need: >-
  still need|have, no permit*, need the|a|an? ~ permit*, permit* still, exempt*, get|gets ~ out of, take care of, fine,
  clear, count|counts, matter, change anything, help|helps
idle_word: >-
  a, an, the, and, or, but, so, of, to, in, on, at, by, for, with, from, is, are, was, be, it, that, this, there, i, we, he, she,
  they, my, our, his, her, their, have, has, will, would, do, not, no, about, just, also, too, want, wants, going, get, gets,
  up, out, if, what, says, new, am, like, more, really, only
