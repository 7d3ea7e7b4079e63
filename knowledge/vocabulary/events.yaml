# Words for each event, which mean the same to the tagger. Where phrases overlap, the longest wins.
received: >-
  receiv*, recd, rcvd, receipt, got, submit*, resubmit*, filed|file|filing, applied|apply|applying,
  came|come|comes in, arrived, turn*|hand*|sent|send*|brought|bring* ~ in, drop* ~ off, sent|send|sending,
  emailed|mailed, deliver*, stamped, logged, gave|give, provided, supplied, responded, answered,
  application|app|packet|paperwork went|goes|was in, has had, have had, got|receiv* ~ permit
  application|app|packet|paperwork, reached, arrives, in hand, in on, landed, reach us|you|them
complete: >-
  deem*|declar*|rul*|found|mark*|call*|accept*|consider*|determin*|confirm*|certif* ~ complete, deemed, completeness,
  said|told|says ~ was|is complete, complete as of, complete on|since, became complete, was|is complete
asked: >-
  they|village|engineer|reviewer|staff|we|clerk asked|requested|wanted, request letter, asked ~ for, request was
issued: >-
  issu*, iss, granted, approved, got|received|pulled|get ~ permit, picked up, permit dated|date, permit is|was
  dated|from, permit* came, permit from|of
ends: >-
  expir*, exp, good|valid|runs|run|goes|lasts through|thru|until|till|to, runs|run|ran out, ends, end date, lapses,
  extended|renewed to|through|thru|until
start: >-
  start*, begin*, began, commenc*, break*|broke ground, groundbreaking, ground breaking, mobiliz*, kick* off,
  show|shows|showing up, dig|digging, excavator|crew|machine|dozer|equipment ~
  comes|coming|arrives|arriving|booked|scheduled, be grading|working|clearing|moving|excavating, shovel*,
  roll|rolls|rolling in, slips|slip|pushed|moved|moves, turn|move|moving|turning dirt, goes|go|going in the ground
installed: >-
  will be complete, install*, went|go|goes|going in|up, put ~ in|up, finish*, completed, completion, done, wrapped, built, placed, in place,
  got ~ fence|bmps|controls|pad in|up, set up, is|are|was|were in|up
notice: >-
  notice, notif*, heads up, call* it? in, told|tell|telling the? village|them|you, let the? village|them|you know,
  give|gave them|you the? word, called|phoned the? village|them|you
information: >-
  additional|more|extra|missing|requested|supplemental|revised|updated|corrected
  info*|material*|document*|items|details|stuff|data|plan*|calc*|drawing*|sheets, resubmittal, revisions, calcs,
  what they|we asked|wanted|requested
building_permit: building permit*, bldg permit, construction authorization, bp
inspected: inspect*, walked, checked, walk through, log entry, last entry|check
mended: fixed, corrected, repaired, cured, back in compliance, cleaned ~ up
