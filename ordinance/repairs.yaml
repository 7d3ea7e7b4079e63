# Every difference between transcription.txt and clauses.yaml, other than page numbers, full stops,
# notes in [square brackets] and markers flagged `restored`. Each edit is [as printed, as repaired].
- why: The word labels the transcription and is no part of the ordinance.
  edits:
    - ["2014\n\nTranscription", "2014"]
- why: In Art. 1, Permitting (3), the letter (d) stands at the head of the list.
  edits:
    - ["shall be used: (d) The Village", "shall be used: The Village"]
    - ["state in writing the reasons for disapproval.", "state in writing the reasons for disapproval. (d)"]
- why: In Art. 1, Permitting (5), (d) to (g) stand at the head of the list, and (h) inside (g).
  edits:
    - ["(d) (e) (f) (g) Notify", "Notify"]
    - ["Install all BMPs", "(d) Install all BMPs"]
    - ["Maintain all road", "(e) Maintain all road"]
    - ["Repair any siltation", "(f) Repair any siltation"]
    - ["Inspect the BMPs", "(g) Inspect the BMPs"]
    - ["(h) the inspection", "the inspection"]
    - ["Allow the Village to enter", "(h) Allow the Village to enter"]
- why: In Art. 1, Exceptions and Waivers (1), (d) and (e) stand at the head of the list.
  edits:
    - ["(d) (e) The granting", "The granting"]
    - ["The relief sought will not", "(d) The relief sought will not"]
    - ["prescribed by law.", "prescribed by law. (e)"]
- why: On page 13, two headings stand too early.
  edits:
    - ["(2) JURISDICTION facilities", "facilities"]
    - ["public safety. This ordinance applies", "public safety. (2) JURISDICTION This ordinance applies"]
    - ["EXCLUSIONS. SEC DEFINITIONS This", "EXCLUSIONS. This"]
    - ["Stats. (1) AGRICULTURAL", "Stats. SEC DEFINITIONS (1) AGRICULTURAL"]
- why: In Art. 2, Permitting (3), the letter (d) stands at the head of the list.
  edits:
    - ["18 (d) The Village", "18 The Village"]
    - ["detail in writing the reasons for disapproval.", "detail in writing the reasons for disapproval. (d)"]
- why: In Art. 2, Permitting (4), (d) to (f) stand at the head of the list.
  edits:
    - ["(d) (e) (f) Compliance", "Compliance"]
    - ["Practice installations required", "(d) Practice installations required"]
    - ["conditions of this permit.", "conditions of this permit. (e)"]
    - ["execution by the responsible party.", "execution by the responsible party. (f)"]
