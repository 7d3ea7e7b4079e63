# Words that mean the same to the router, so that an example with one of them teaches it all of them.
ours: >-
  erosion, stormwater, ec, esc, swm, sw, swmp, silt, bmp*, sediment*, runoff, post construction, grading, regrad*,
  disturb*, excavat*, stop work, red tag*, impervious*, detention, retention, infiltrat*, stabiliz*,
  extraterritorial, dirt
our_permit: >-
  chapter #, this ordinance|chapter, stop work order, final stabilization, land disturb*
permit: permit*, paperwork, sign off, approval, application, app
need_a_permit: need|require* ~ permit*, permit* needed|required|necessary, what|which|any permits, pull ~ permit, need anything, exempt*
cost: fee, fees, cost*, price*, charge*, how much is|for|does|will, pay, paid, check, owe, dollars
refund: refund*, nonrefundable, money|fee back, reimburs*, developer* agreement, development agreement
bond: bond*, surety, letter of credit, loc, guarantee*, escrow, security, deposit
release: releas*, get ~ back, return*
penalty: fine, fines, fined, penalt*, forfeit*, exposure, citation*, ticket*
violation: violat*, offense*, out of compliance, noncomplian*, wrote|written ~ up, cited
appeal: >-
  appeal*, fight, contest, challenge, dispute, overturn*, recourse, bza, zoning board, aggrieved, disput*, object,
  objection
variance: variance*
waiver: waiv*, exception*, hardship
stop_work: stop work, red tag*, swo, shut ~ down
court: injunction*, court, judge, cease and desist
lift: lift*, retract*, rescind*, take ~ off, remov* ~ order|tag, reinstat*
keep_working: keep|kept|continue*|resume* working|digging|going|grading|work, ignor*, in the meantime, pending, back to work|digging
bill: tax roll*|bill, special assessment, bill me|us, billed, lien, themselves, itself
notice: notif*, notice, heads up, call ~ in, tell the? village|you|them, let ~ know, hear from me|us
start: start*, begin*, break*|broke ground, commenc*, mobiliz*
installed: install*, went in|up, put in|up, completion, completed, finished
review: review*, decision, decide*, hear back, approv*, deny, answer, turnaround, yes or no
more_information: more|additional|missing|extra info*|items|documents|material*|stuff
expiry: expir*, valid, good for|through|until, run|runs out, laps*, last|lasts, duration
extension: exten*, renew*, more time
deemed: automatic*, deemed approved, by default, silence, never answered|heard|responded, no response|word|answer
ahead: how far ahead|in advance, lead time, apply by, how early, latest ~ apply|submit
rain: rain*, gauge, storm, downpour, precip*
inspect: inspect*, check, walk the
weekly: weekly, every|each week, how often
stabilized: stabiliz*, grass, vegetat*, turf, cover, seeded
threshold: threshold*, cutoff, trigger*, kick* in, minimum, limit, how big|much|large ~ before, what size
exempt: exempt*, exclu*
where: jurisdiction, extraterritorial, etz, town of, township, sauk city, village limits, state agenc*
phases: phase*, stages, common plan, split*, piecemeal
without_permit: without a|the|any? permit*, no permit, unpermitted, already started, before ~ permit
submit: submit*, turn|hand in, packet, bring, apply, applying
who: responsible, on the hook, whose job, who has|is|must|pays, liable, owner
dnr: dnr, wdnr, state permit, wpdes, npdes, noi, epa, federal
log: log, logs, logbook, write down, record*, document*
copy: copy, on site, at the job|site, trailer, truck
mud: mud*, silt, siltation, sediment, washed, washing, culvert*, tracked, tracking
neighbor: neighbor*, neighbour*, next door, uphill, downhill
enter: enter, entry, come on|onto, walk on|onto, trespass*, warrant, access
maintain: maintain*, maintenance, upkeep, tak* care, hoa
change: chang*, amend*, modif*, revis*, move, deviat*, swap*
as_built: as built*, asbuilt*, certif*, final inspection, pe, engineer
reasons: reason*, tell me|us why, explain why
definition: mean, means, meaning, meant, defin*, stand|stands for, count|counts as, considered, difference between, what is a|an
purpose: purpose, point, why does|do|is, intent*, goal*, harm*, findings
standard: tss, suspended solids, removal, peak, year storm, design storm, infiltrate, model*, percent of
specification: spec, specs, specification*, spacing, how deep|tall|wide|long|far, straw, bale*, seed mix, wattle*, blanket*, tracking pad, type of, brand
plan: plan, plans, drawing*, contour*, scale
agreement: maintenance agreement*
impact_fee: impact fee*
numbering: section number*, statute number*, code section, citation number, numbered, cite
amended: amended, updated, current, since 2014, latest, newer, version
regional: regional, off site, offsite, in lieu, somewhere else
utility_bill: water|utility|sewer bill, utility charge|fee, my bill, eru
wetland: wetland*, floodplain*, flood plain|zone|insurance, shoreland, buffer*, fema
zoning: zoning, setback*, easement*, how tall|high, lot coverage, building permit, electrical, plumbing, remodel*, privacy fence,
  fire sprinkler*, sign permit
contact: phone, address, hours, open, who do i call|talk|contact
other_business: >-
  parking ticket*|fine*|permit*|pass, overnight parking, speeding, dog, dogs, chicken*, liquor, beer, alcohol,
  bartender*, garbage, trash, recycling, property|income|sales tax*, tax assessment|return|refund|credit,
  assessor, passport, visa, medicaid, medicare, badgercare, foodshare, unemployment, social security, disability,
  fmla, overtime, hunting, fishing, deer, burn|burning permit, firework*, library book*|card|fine*, driver*
  license|licence|permit, dmv, marriage, divorce, custody, child support, eviction, mortgage, student loan*,
  insurance claim, garage|yard|rummage sale, food truck, snow removal|shoveling, vote, voting, ballot, jury, bail,
  concealed carry, owi, dui, carpet*, flooring, drywall, recipe, atv, utv, golf cart, peddler*, airbnb, forecast,
  going|supposed to rain|snow, recommend a|an, rezon*, hookup, water meter, my meter, assessment, logo, notary, learner*, hail, new job,
  open records, board meeting, managed forest, public bid*, restaurant inspection, sign permit, scholarship,
  tuition, citizenship, green card, irs, veteran* benefit*|loan*|credit, pension, wic, homestead credit, my landlord, my rent, noise
  complaint*|ordinance|permit|disturbance, park|parking|parked on the? street|road, park|parking|parked overnight, will it
  rain|snow, osha, small claims, block party, dumpster, nomination, pool pass, pick* up leaves|brush|garbage,
  leaf|brush pickup|collection, compensation, eligible for a|an|the? ~ grant|credit|loan|benefit*|program|rebate,
  weather forecast|today|tomorrow|like|report, digger* hotline, health inspector, hens, bees, beehive*, cemetery
  plot, ira, 401k, election, vendor*, grading scale, are we getting ~ ~ rain|snow, meter ticket*, parking meter*,
  trapping, trademark, food assistance, nursing board, suspended from school,
  festival, sealer, work permit*, cafe permit*, electricity, disconnect*, bowhunt*, turkey, camper at|on, dnr revoked|suspended my|his|her
schoolwork: essay*, exam, exams, quiz*, report card*, gpa, on a curve, grading papers|tests|homework
