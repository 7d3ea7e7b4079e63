# What a follow-up gives when its subject does not say. Model-written; docs/answers.md explains the acts.
provisions:  # a subject to hand over to, or a point
  go_ahead: permit_first
  how_much: fee
  who_pays: responsible.who_pays
  who_decides: responsible.village
  who_does: responsible
silences:  # said with the silence's own citations and referral
  go_ahead: >-
    The text we hold does not settle that, and its silence is not permission. Work that needs a permit
    under this chapter may not start without one.
  next_step: >-
    The text we hold cannot settle that, so the next step is to [ask|look in the Village's own records, or
    ask the Village Engineer|ask].
  by_when: The text we hold gives no date or time limit for that.
  how_much: The text we hold gives no amount for that.
  who_pays: The text we hold does not say who pays for that.
  who_decides: The text we hold does not say who decides that.
  who_does: The text we hold does not say whose job that is.
