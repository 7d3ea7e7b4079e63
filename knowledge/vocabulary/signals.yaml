# Idioms and trade words that point to one route. Each raises that route's score. Model-written.
screening: >-
  inground, pole barn, machine shed, loads of fill, quad axle, gunite, riding arena, bump out, putting up, putting
  in, pickleball court, freestall
threshold: >-
  magic number, cutoff, tipping point, tripwire, trigger, how big, draw the line, break point, dividing line,
  minimum size, what size
exemptions: >-
  exempt, free pass, carve out, carved out, loophole, loopholes, safe harbor, escape hatch, immune, excused,
  spared, exclusion, way out|around, get out of
jurisdiction: >-
  your turf, bailiwick, extraterritorial, etz, village limits, village line, annexed, township, out in the sticks,
  boundaries, city limits
any_size: >-
  any size, under the cutoff, below the limit, under the limit, catch all, regardless of size, still regulate,
  below the threshold, too small, even if small, still make|require me|her|him|us|them, make me|her|him|us get
common_plan: >-
  piecemeal, lump together, lumped, phases, in stages, added together, slice up, divvy up, cumulative, split the
  job, dribs and drabs
permit_first: >-
  jump the gun, before approval, before issuance, permit pending, after the fact, ask forgiveness, hold our
  horses, cart before the horse, start early, soft start
application: >-
  how to apply, packet, submittal package, put in for, what to bring, what to submit, ducks in a row, fill out,
  turn in, application checklist
responsible: >-
  whose name, john hancock, dotted line, buck stop, pass the buck, responsible party, fall guy, who signs, him or
  me, whose job, point man
other_permits: >-
  dnr, wdnr, wpdes, noi, notice of intent, epa, army corps, nr #, state permit, one stop shopping, state coverage
info_request: >-
  more information, missing items, additional info, ask for more, more homework, incomplete letter, extra
  paperwork, supplements, more documents, deficiency letter
decision: >-
  turnaround, hear back, eta, review time, up or down, make up their minds, in limbo, drag their feet, fish or cut
  bait, wait time
silence_not_approval: >-
  ghosted, radio silence, no news, deemed approved, by default, not a peep, tacit, never answered, automatic
  approval, black hole
apply_by: >-
  lead time, runway, how far ahead, how early, counting backwards, work backwards, file by, apply by, latest to
  submit, when to file
start_notice: >-
  heads up before, advance notice, before kickoff, courtesy call, warning before, call before starting, notice to
  start, call ahead, prior notice, tip you off
completion_notice: >-
  report back, after installing, once installed, fence is up, controls are in, bmps are in, notice of completion,
  after install, just installed, went in yesterday
expiry: >-
  shelf life, good for, expire, expires, lapse, go stale, sunset, use by date, lifespan, still valid, kaput,
  pumpkin
extension: >-
  extend, renew, renewal, re up, more time, buy time, tack on, breathing room, grace period, prolong, roll over,
  extra weeks
rain: >-
  gully washer, downpour, cloudburst, soaker, drizzle, sprinkle, cats and dogs, toad strangler, rain gauge,
  poured, deluge, half inch
stabilization: >-
  peach fuzz, patchy, bald spots, greened up, grass cover, filled in, sprouted, germinated, percent cover, thick
  stand, took root
fee: >-
  set me back, price tag, how much dough, going rate, sticker price, permit cost, fee schedule, run me, shell out,
  whats the damage
fee_refund: >-
  refund, refundable, money back, nonrefundable, reimburse the fee, fee back, eat the fee, developers agreement,
  fee waived, sunk cost
regional_fee: >-
  fee in lieu, buy in, regional pond fee, pay instead, cash in lieu, buy into, regional facility fee, offsite fee,
  pay to use, buy capacity
guarantee: >-
  surety, letter of credit, post a bond, collateral, escrow, security deposit, performance bond, skin in the game,
  bonded, put up money
guarantee_release: >-
  bond back, release the bond, deposit back, free up, escrow back, bond released, surety returned, tied up, cancel
  the bond, drawdown
forfeiture: >-
  fine, fines, fined, penalty, penalties, citation, ticketed, per day, slap on the wrist, forfeiture, dinged
stop_work: >-
  red tag, red tagged, shut down, shut us down, pull my permit, yank my permit, revoke, busted, got caught, pull
  the plug
stop_work_ignored: >-
  ignore the order, keep digging anyway, blow off, defy, work through the tag, tear down the tag, kept working,
  disregard the order, cease and desist, flout
stop_work_lifted: >-
  lifted, retract, rescind, reinstate, back to work, tag removed, up and running again, unfreeze, resume work, out
  of the doghouse
village_work: >-
  tax roll, special assessment, bill me, back charge, lien, on my taxes, own crew, fix it themselves, send me the
  bill, tax bill
injunction: >-
  injunction, enjoin, restraining order, haul me to court, drag to court, court order, village sue, before a
  judge, injunctive, circuit court
appeal: >-
  fight it, contest, overturn, over their head, second opinion, push back, challenge, recourse, aggrieved,
  overrule, take it higher
appeal_procedure: >-
  appeal deadline, appeal form, appeal fee, days to appeal, file an appeal, appeal window, appeal steps, notice of
  appeal, appeal paperwork, time to appeal, clock ticking
appeal_stay: >-
  pending appeal, while appealing, during the appeal, automatic stay, stay the order, while we fight, order on
  hold, freeze the order, until the hearing, pause the order
variance: >-
  variance, variances, board bend, area variance, use variance, variance hearing, literal enforcement, board
  relief, vary the rules, board leeway
waiver: >-
  waiver, waive, hardship, special exception, make an exception, dispensation, bend the rules, special case,
  petition for relief, waivers
duties: >-
  marching orders, dos and donts, obligations, house rules, end of the bargain, nose clean, permit conditions, toe
  the line, good graces, stay compliant
closeout: >-
  close out, closeout, loose ends, wrap up, put to bed, tie a bow, punch list, close the books, final steps, call
  it quits, demobilize
site_log: >-
  log, logbook, diary, paper trail, jot down, journal, notebook, write down, recordkeeping, entries, inspection
  binder
plan_on_site: >-
  job trailer, gang box, copy on site, plan handy, plan tube, hard copy, in the truck, spare set, plan on hand,
  job box, glovebox
sediment_cleanup: >-
  trackout, mud, muddy, sweep, sweeper, broom, slop, gunk, clods, muck, crud, hose off
entry: >-
  trespass, trespassing, warrant, snoop, poking around, set foot, barge in, waltz in, let them in, nose around,
  right of entry
maintain_controls: >-
  sagging, take down the fence, yank the fence, mend, prop up, blew out, pull the stakes, stay up, torn fence,
  leave it up, fence come down
plan_changes: >-
  tweak, revise, revision, redline, deviate, change order, audible, rejigger, off script, set in stone, field
  change
as_built: >-
  as built, as builts, asbuilt, record drawings, as constructed, certify, vouch, final inspection, built right,
  final survey
long_term_maintenance: >-
  hoa, homeowners association, dredge, cattails, long haul, down the road, in perpetuity, condo board, future
  owners, pond upkeep, mow the basin, look after
denial_reasons: >-
  say why, explanation, written reasons, no reason given, explain the denial, rhyme or reason, show their work,
  rejection letter, owe me a why, unexplained
performance_standards: >-
  tss, peak flow, design storm, winslamm, hydrocad, curve number, release rate, infiltration rate, # year storm,
  percent removal, tr #
technical_specs: >-
  stake spacing, seed mix, geotextile, curlex, filtrexx, dandy bag, stone size, trench in, staple pattern,
  polymer, mulch rate, dewatering bag
plan_contents: >-
  contours, north arrow, drawing scale, hand drawn, napkin sketch, plan show, legend, title block, who can draw,
  narrative, topo
maintenance_agreement: >-
  maintenance agreement, register of deeds, covenant, deed restriction, runs with the land, recorded agreement,
  upkeep contract, notarized, maintenance contract, agreement term
impact_fees: >-
  impact fee, impact fees, impact charge, development charge, exaction, growth fee, impact assessment, system
  development charge, capital charge, impact levy
section_numbers: >-
  section number, statute number, code cite, pin cite, pinpoint, exact citation, subsection number, bluebook,
  which statute, numbering
amendments: >-
  up to date, current version, latest version, outdated, superseded, repealed, since #, newer edition, still on
  the books, been amended
unaddressed: >-
  expedite, fast track, rush job, online portal, transfer the permit, how many copies, work hours, winter work,
  grant money, licensed contractor, public hearing
records: >-
  status, on file, open records, foia, look up, pull the file, parcel map, gis, lot dimensions, blank form
utility_bill: >-
  utility bill, water bill, eru, rain tax, quarterly bill, line item, utility credit, monthly charge, stormwater
  charge, utility rate
private_drainage: >-
  sump pump, downspout, downspouts, wet basement, soggy yard, french drain, neighbors water, sue my neighbor,
  seepage, eaves trough
floodplain_wetland: >-
  floodplain, wetland, marsh, shoreland, fema, flood insurance, floodway, riverbank, flood zone, ohwm, slough
public_drainage: >-
  storm drain, catch basin, clogged grate, street floods, manhole, leaves in the gutter, dumping paint, plugged
  drain, curb drain, street ponding
contact: >-
  phone number, office hours, email address, real person, live human, get ahold of, who do i call, front desk,
  mailing address, open today
