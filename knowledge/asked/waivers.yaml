# Messages that ask for a subject in general, or for one of its points. Model-written and model-labelled.
waiver: |
  Our way serves the purpose better. Will they excuse us from the strict rule?
  Strict compliance is killing this job. Any chance of a one-off?
  can silt fence requirement be waived
  The sediment requirements make no sense on my parcel. Can they be relaxed?
  Can a waiver be granted if it might affect neighboring properties?
  Want relief from the sediment rules. What hoops are there?
  Can the Village make an exception to the erosion control requirements for my project?
  Landlocked parcel with no outlet. Can we opt out of a stormwater requirement by request?
  Would a waiver be refused if it might harm the neighbors' property?
  Hoping for leniency on the grading requirements. What boxes must I tick?
  can the village give me a pass on some of these erosion rules
  Following the silt rules is near impossible here. Will they bend?
  Is there a waiver section in the stormwater article?
  What's the test for granting relief from the erosion rules by petition?
  any way to get special permission to skip the sediment basin
  My client can't comply as written. Does staff have latitude to forgo a requirement?
  What are the five criteria for getting a waiver?
  Our parcel is one of a kind. Can we get a carve-out?
  Old farmstead, awkward layout. Can the village throw me a bone on erosion standards?
  Are waivers handled the same way for erosion and stormwater?
  We know we need the permit. Can we get an exception from some of its requirements?
  The rule doesn't fit our terrain. May we sidestep it with the village's blessing?
  Our site drains into an old quarry. Could that justify waiving the stormwater requirements?
  Our site is an oddball. Can staff give us some leeway on erosion?
  Want the village to drop one silt requirement. How high is the bar?
  No room for a basin. Can I catch a break?
  exceptions for hardship?
  These runoff rules are brutal on our lot. Can they make an allowance?
  could they cut me some slack on the requirements, my lot is a special case
  I'd like one erosion rule set aside. How do I pitch that?
  Is it possible to be excused from an erosion requirement because of unique site conditions?
  My site is only 4,200 sq ft and completely flat. Can the Village waive the requirements?
  We have a genuine hard-luck case. Will they ease up on stormwater?
  A customer wants the erosion plan requirement waived. What does he have to show?
  Please outline the grounds on which the Village may waive or modify the erosion requirements.
  Steep ravine makes the rules unworkable. Could the village go easy on us?
  waver for erosion permit
  can we get a waiver from the erosion rules
waiver.by_when: |
  Should the waiver request go in with the development application?
  Can I file for a waiver after the permit's been issued?
  Our engineer thinks we qualify for a waiver. What's the procedure?
  Can I request an erosion waiver after construction has started?
  Can the Village engineer waive erosion requirements over the phone?
  I told the inspector in person that I wanted a waiver. Does that count as a request?
  What is the waiver procedure for construction site erosion control?
  When is the deadline to submit a waiver petition for erosion control?
  Need a reprieve from the sediment standards. What goes in my letter?
  when do we file the waiver and who rules on it
  whats the deadline for the waiver petition
  can we still ask for a waiver after we submitted
waiver.who_decides: |
  Who decides whether to grant a waiver of erosion control rules?
  Who decides on waivers of the erosion ordinance?
