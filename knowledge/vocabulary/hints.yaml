# Words that mean the same to the tagger, so that an example with one of them teaches it all of them.
total: >-
  total, totals, totaling, totalling, in all, all in, all told, altogether, all together, overall, combined,
  everything, whole thing|job|project|works|dig, the works, sum, adds|add|comes|come up? to, entire job|project
whole: >-
  whole|entire thing|lot|yard|backyard|parcel|site|property|area|field|place|lawn, all of it, it all, every
  inch|bit|foot, edge to edge, corner to corner, line to line, fence to fence, complete|completely, whole|entire|all #
some: part|some|portion|corner|piece|section|bit|most|patch of, corner, portion, somewhere
within: of it|that|which|this|those|them, inside, within, included, same area|work|ground, in that, on it
counting: counting, including, inclusive of, includes, incl, between the
each: each, apiece, a piece|year|lot|summer|season, every, per, times, ea, either|both side|sides
further: >-
  plus, +, another, also, additional, too, as well, on top of, in addition, forgot, extra, throw in, tack* on, might as
  well, left out|off, missed, overlooked, while, the rest, more, second
correction: >-
  actually, sorry, oops, typo, meant, mean, correction, scratch that, make that|it, my bad|mistake, wait, wrong,
  misread, misspoke, mistyped, turns|turned out, remeasured, revised, rev, updated, update, instead, changed, more like,
  closer to, rechecked, really, rather, should be, now, cut|scaled|trimmed|dropped|shrunk|reduced|bumped ~ to|back
supposing: what if, suppose, supposing, hypothetical*, let say, say, if, imagine, would, how about, assuming
growing: >-
  double*, twice, triple*, half, halve*, bigger, larger, smaller, less, fewer, minus, subtract*, shave*, shrink*, grew,
  grow*, reduc*, decreas*, increas*, trim*, again, same size|amount
denial: no, not, never, without, neither, nor, nothing, none, zero, instead of, rather than, non
giving_up: >-
  drop*, scrap|scrapped|scrapping, scratch, cancel*, nix*, forget, skip*, no longer, gave up, decided against,
  axed, dismissed, thrown out, eliminat*, delet*, shelved, never mind, not happening, fell through, on hold,
  take|leave out the|that? #
existing: >-
  existing, exist, ex, old, current*, already, former*, present*, bought, purchased, own, owns, inherited, live|living,
  has|have, there is, previous*, pre, now, today, sits on, vacant
staying: stay*, remain*, untouched, undisturbed, unchanged, alone, as is, not touch*
past: was, were, did, had, ago, last year|summer|fall|spring, back in, built in
planned: new, propos*, prop, post, planning, plan|plans|want|wants|hope|going|like to, will, gonna, after, afterward*
someday: someday, some day, eventually, in a few years, down the road, years from now, might, future, maybe
building: >-
  build, builds, building, construct*, put|putting|puts up|in, erect*, install*, pour*, lay|laying, develop*, setting
adding: add|adds|adding|added, net, expan*, exten*, widen*, enlarg*, increas*, deepen*, wider, deeper
beside: >-
  behind, next|adjacent|close to, near, beside, around, along, alongside, by, from, off, toward*, past, between,
  against, across, front|back|side|north|south|east|west of
where: front, back, rear, side, north, south, east, west, upper, lower
other_people: >-
  neighbor*, neighbour*, next door, brother, sister, friend, buddy, cousin, uphill, across the street, previous
  owner*, doors down, behind me|us
counter: customer, applicant, caller, counter, window, resident, on the phone, on hold, tell him|her|them, walk in
ours: i, we, my, our, us, mine
hearsay: heard, told, says, said, read, true, threshold, cutoff, limit, rule, exempt*
routine: routine, regular, annual, ordinary, original ~ grade*|line|capacity|purpose|depth|profile, same line|grade*|capacity|depth
farm: >-
  farm, farms, farmer, agricultur*, ag, livestock, cattle, cows, dairy, heifer*, irrigation, stock, crop*, manure, hay,
  corn, soybean*, beans, alfalfa, pasture, grain, tillable, freestall, beef, hog*, wheat, oats, farmland, farming
commercial: >-
  commercial, industrial, business, retail, warehouse, office, factory, manufacturing, store, restaurant, gas station,
  hotel, motel, clinic, dealership, car wash, bank, brewery, mini|self storage
residential: residential, house*, home*, single family, duplex, son, daughter, kids
residing: live, lives, living, based, office|shop is, from, out of, moved
outside: outside, beyond, out of, past, not in|inside|within
unsure: not sure|certain, do not know, dunno, no idea|clue, unsure, idk, whether, may be, might be
depth: deep, depth, tall, high, height, thick, setback, away, above, below, frontage, sidewall*
violation: violation*, offense*, citation*, counts, infraction*, fine, fines, forfeiture*, penalt*
rain: rain*, gauge, storm, downpour, overnight, last night, fell, runoff, shower*
plants: grass, cover, vegetat*, veg, turf, perennial, stabiliz*, density, seed*
extension: exten*, renew*, more time, granted, tacked
