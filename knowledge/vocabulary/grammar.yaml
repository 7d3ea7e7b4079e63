# The small words that part clauses, deny and ask. The tagger is trained again when they change.
joiner: >-
  and, but, plus, with, while, so, because, since, then, also, including, although, though, which, where, as well
  as, except, if
negation: no, not, never, without, neither, nor, nothing|nothin, none, zero, instead of, rather than, non, nobody
not_a_negation: >-
  not sure|certain|know|only|just|big|huge|large|much|counting|including|yet|really|think|need|have to|want to
  get, no idea|clue|other|more|further|bigger|larger, nothing else|but|more|fancy|big|major|special, not a
  big|huge, not include|count|cover
ends_negation: just, only, permit*, if, whether, need*, exempt*, apply, until, before, when, for
question_opening: >-
  what, when, where, who, whose, why, how, which, do i|we|you|they, does, is, are we|you|they|there|the, can, could, will i|we|they|the|it,
  would, should, must, may i|we, am i, any idea|chance, tell me, need to know
statement_opening: could|would|should|will|can end|be|run|come|go
by_the_way: btw, by the way
question_anywhere: >-
  do|can|should|must|will i|we, how much|long|many|do|soon|far, what is|are|do|does|about|happens, when
  is|do|does|will, is there|that, who is|pays|do, what am i
second_question: >-
  and|also|plus what|when|where|who|how|which|can|do|does|is|will|would|should, and if so, and by when|what, and the last|deadline|fee|cost
several: >-
  and, both, each, plus, # notice*|dates|deadlines
filler: >-
  ok, okay, so, well, um, hmm, oh, ah, and, but, then, now, please, pls, thanks, thank you, sorry, honestly, really, just, yet, i, am, it, is,
  that, the, a, hey, hi, alright, right, great, got it, exactly, though, we, are, to be honest, at all, here, have, this, lol, again
determiner: >-
  a, an, the, my, our, his, her, their, this, that, its, some, about, around, roughly, approx*, maybe, only, just,
  whole, entire, all, exactly, up, out, off, in, back, front, side, of, like, probably, another, new, old,
  existing, down, total, cracked, worn, crumbling, broken, failing, brand
unbroken: of it|that|which|this|those|them, each with, compared to|with, nothing to do with, as well as
