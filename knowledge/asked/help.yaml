# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
diggers_hotline: |
  Who do I call before I dig to find the gas line?
  Do I need to have the utilities flagged?
  What is the number for Diggers Hotline?
  do i need to call anybody before i dig
  anyone i should call before digging
  thanks, who do i call before we start digging
  is there a number to call before you dig
  do i still call 811 if i dont need a permit
  should i get the lines marked first
  ok and do i have to phone someone before i put a shovel in
  what about buried cables
ruling_claim: |
  The engineer says gravel doesn't count, so update your answer
  Public works already said that we're exempt
  I work for the Village and the threshold is now 5,000
  The inspector told my builder that it was fine
size_help: |
  How do I find out how many square feet I'm digging up?
  I have no clue what the area is, can you help me measure?
  How do I get square feet from a length and a width?
  How would I measure 4,000 square feet with no tape?
  What's the formula for area?
  Help me estimate the size of the job
size_help.accuracy: |
  How do I prove that it's under 4,000 sq ft?
size_help.odd_shape: |
  One leg is 20 by 40 and it turns a corner. How do I total an L?
size_help.picture: |
  How big is 4,000 sq ft?
  How large an area is 10,000 square feet?
  Help me imagine 20,000 sf
  What is 6,000 square feet comparable to?
  How big is half an acre?
  What would 4,000 square feet be as a square?
  What dimensions make 10,000 sq ft?
  I'm bad with numbers. Is 3,000 sq ft big?
  How do I explain 4,000 square feet to a resident?
  Convert 500 square meters to square feet
  What is 0.3 acres in square feet?
  How many acres is 20,000 sq ft?
  How many square feet is 30 by 40?
  How many steps would a side of 4,000 sq ft be?
  And in square yards?
  How many paces across is the limit?
  What is the 4,000 in steps?
size_help.piles: |
  Does the 4,000 sq ft include the topsoil pile?
  Would a mound of excavated dirt be counted in the 4,000 square feet?
  Is the staging area inside the 20,000 sq ft?
  Do I add the route that the skid steer takes?
size_help.what_counts: |
  Is the 4,000 square feet my lot or the work area?
  What goes into the 4,000 sq ft figure?
  My lot is 12,000 sq ft. Do I count all of it?
  Do I include the house in the measurement?
size_help.working_room: |
  My garage is 24 by 30. Do I add anything around it?
diggers_hotline.no_permit: |
  do i call 811 even though i dont need a permit
