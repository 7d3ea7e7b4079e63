# In a question that asks for several things, the words that ask for each. A route listed here is
# answered too when its words are in the question and the message holds the facts that it needs.
screening: need|needed|require* ~ permit*, permit needed|required, what|which permits, erosion|stormwater permit and, erosion|stormwater permit
fee: fee, fees, cost*, price*, pricey, how much, how many dollars, charge, run me|us
forfeiture: fine, fines, penalt*, forfeit*
rain: inspect*
stabilization: stabiliz*
info_request: ask*|request* ~ more|additional|missing|info*|extra, info|information request*, more info*
decision: >-
  decision, decide, approve*, deny, hear back, an answer, yes or no, rule|ruling on, review, how long ~ wait|take,
  deciding
start_notice: notice, notify, heads up, notices
completion_notice: notice, notify, notices
expiry: expir*, run|runs out, good for|through|until
