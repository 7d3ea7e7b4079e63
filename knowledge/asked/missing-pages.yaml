# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
maintenance_agreement: |
  Does the maintenance agreement need to be recorded with the Register of Deeds?
  does the maintenance agreement run with the land
  The bank has a mortgage on the parcel. Must it consent to the maintenance agreement?
  Does the mortgage holder need to consent to the maintenance agreement?
  I'm drafting the agreement for our basin. Which provisions are mandatory?
  Is there standard language for the long-term stormwater maintenance agreement?
  Our title search turned up a maintenance agreement. Does it run with the land?
  How long does the pond maintenance agreement last?
  We have three bioswales and a pond. Can one maintenance agreement list them all?
  About to sign. Does the stormwater maintenance document ever sunset?
  lawyer is asking what goes in the SWM maintenance agmt and i have no clue, anyone?
  Our covenants already mention the pond. Can they serve as the maintenance agreement?
  who pays to record the maintenance agreement
  Is the stormwater agreement perpetual? Our lender is asking.
  Who has to sign the maintenance agreement, and must it be notarized?
  required language for maint agreement
  Lawyer wants the maintenance agreement. Got any boilerplate?
  What does the Agreement Provisions subsection say?
  When is a maintenance agreement required?
  When do we record the agreement, before or after the stormwater permit issues?
  Must the maintenance agreement grant the village an access easement?
  What has to be included in the stormwater maintenance agreement?
  How long does a stormwater maintenance agreement last?
  Does the pond covenant ride along with the deed?
  I'm drafting the pond agreement for a client. Which provisions are mandatory?
  term of the long-term stormwater agreement, 20 years?
  Signed the stormwater maintenance papers. Do they get filed at the courthouse?
  Drafting the pond upkeep contract. What's the fine print need to say?
  Title company wants to know if the stormwater agreement must be recorded before closing.
  Is the maintenance agreement perpetual or does it need renewing?
  Who pays the recording fee for the maintenance agreement?
  What exhibits have to be attached to the stormwater maintenance agreement?
  The HOA wants out of the old pond agreement. Can it be terminated?
  Should the maintenance agreement have a clause about annual reports?
  Stormwater upkeep pact is ready. Whose autographs go on it?
  Does the agreement need a legal description of the property?
  We're replacing the pond with chambers. How do we amend the recorded maintenance agreement?
  Writing the BMP care agreement. Must it nail down a mucking schedule?
  What must the stormwater maintenance agreement contain?
  Can we wriggle out of the recorded maintenance agreement later?
  How do we amend a maintenance agreement that's already recorded?
  The text says maintenance agreement "where required". Where is it required?
  Does the O&M agreement need a legal description?
  Does the agreement need an inspection schedule in it?
  Does the agreement have to grant the Village an access easement to the basin?
  Should the agreement include a clause on annual reporting?
  Must the maintenance agreement include an inspection schedule?
  That basin upkeep deal, are we shackled forever?
  What terms does the Village require in a BMP maintenance covenant?
