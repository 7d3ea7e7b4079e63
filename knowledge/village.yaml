# Nothing in this file is from the ordinance. It was read from undated copies of the public pages
# named in each `source`, so Village staff should confirm it.
name: Village of Prairie du Sac
hall_address: 335 Galena Street
phone: 608-643-2421
hours: Monday to Friday, 9 a.m. to 5 p.m.
timezone: America/Chicago
caveat: Not from the ordinance; confirm with Village Hall.

# Either `day`, or `weekday` (0 is Monday) with `nth` (-1 is the last of the month).
holidays:
  - {name: New Year's Day, month: 1, day: 1}
  - {name: Memorial Day, month: 5, weekday: 0, nth: -1}
  - {name: Independence Day, month: 7, day: 4}
  - {name: Labor Day, month: 9, weekday: 0, nth: 1}
  - {name: Thanksgiving Day, month: 11, weekday: 3, nth: 4}
  - {name: Day after Thanksgiving, month: 11, weekday: 3, nth: 4, offset_days: 1}
  - {name: Christmas Eve, month: 12, day: 24}
  - {name: Christmas Day, month: 12, day: 25}

facts:
  village_hall:
    text: >-
      Village Hall is at 335 Galena Street, phone 608-643-2421, open Monday to Friday,
      9 a.m. to 5 p.m.
    source: prairiedusac.net
  holidays:
    text: >-
      Village Hall closes for New Year's Day, Memorial Day, Independence Day, Labor Day,
      Thanksgiving and the day after, Christmas Eve and Christmas Day.
    source: prairiedusac.net/frequently-asked-questions-0
  building_permit:
    text: >-
      The Village asks for a separate building permit for additions, garages, sheds over
      120 sq ft, driveways, sidewalks, patios and pools.
    source: prairiedusac.net/building-inspectionpermits
  dnr_coverage:
    text: >-
      Disturbing one acre or more, counting every part of a common plan, also takes Wisconsin DNR
      permit coverage under NR 216; apply to the DNR at least 14 working days before work starts.
    source: dnr.wi.gov/topic/stormwater/construction
  small_sites:
    text: >-
      State rules still call for sediment control on most small sites (NR 151.105), and on
      one- and two-family home sites under an acre (SPS 321.125).
    source: Wisconsin Administrative Code
