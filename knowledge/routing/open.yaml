# Model-written example messages that train the router.
lookup: |
  I'm reading through the paperwork our builder left on the counter and one phrase has me stumped. What does final stabilization mean?
  The permit letter uses the phrase "final stabilization". How does the ordinance define that?
  is final stabilization defined the same way in both articles
  define land disturbing construction activity
  Settling a bet with my foreman, no particular job in mind. Does demolition count as land disturbance?
  We're arguing in the office. Is clearing and grubbing considered land disturbing, or only digging?
  is pit trench dewatering a land disturbing activity
  Customer asks what "disturbed" means on the erosion form. What do I tell her?
  Filling isn't disturbance because nothing gets dug, right?
  I teach a landscaping course at the tech college and want to get the vocabulary right. Would stripping sod fall under the definition of land disturbing?
  what kinds of work are included in LDCA
  What is an impervious surface?
  is gravel impervious
  We sell hardscape products and customers keep bringing this up. Do permeable pavers count as impervious under your definition?
  I keep seeing the word impervious. I'm 78 and not an engineer, could you put it in plain English?
  are rooftops and sidewalks considered hard surface for stormwater purposes
  Frozen ground sheds all the rain. Does that make it impervious?
  does the water surface of a pool count as imperv area
  Different counties have told me different things on this one. How are solar panels classified, pervious or impervious?
  pervious surface examples
  Sorry if this is a silly question, my late husband always handled these things. Is a lawn pervious?
  My engineer's table has one column for pervious and one for impervious. What's the difference?
  Our consultant used a term in the meeting and I was too embarrassed to ask. What is connected imperviousness?
  If a roof drains across grass before reaching the street, is it "connected"? Just want the definition.
  whats meant by an impervious flow path
  What's a business day under this ordinance?
  My crew works six days a week, so I want to be sure we mean the same thing. Does Saturday count as a business day?
  Your deadlines are all in business days. How is that term defined?
  is a business day any weekday or only when the village office is open
  I'm a reporter at the local paper and don't want to mix up two terms. What's the difference between a stop work order and a cease and desist order?
  define stop-work order
  Cease and desist and red tag are the same thing, aren't they?
  I saw "cease and desist order" in the definitions. What is it exactly?
  meaning of stop work order in article 2
  what does BMP stand for
  The inspector kept saying BMPs and I just nodded. What are they?
  Everything I've seen on job sites is some physical thing you install. Can a best management practice be non-structural?
  is silt fence considered a BMP
  best managment practise definition pls
  What's MEP?
  It sounds like lawyer talk and it's all over the review letter. Explain "maximum extent practicable" to me.
  Does cost figure into maximum extent practicable? Our client wants to know how flexible the term is.
  Plan reviewer wrote "to the MEP" in the margin. I thought that was mechanical electrical plumbing?
  who is the administering authority
  Can a regional planning commission be the administering authority?
  I just moved here from a place where the county did everything. Who administers the erosion control ordinance?
  Which body is in charge of enforcing chapter 9, the village or the county?
  I'm a new trustee. Who runs this stormwater program under the text?
  Paralegal here, working through the definitions for a client memo. What does "governing body" refer to?
  governing body = village board?
  How is Director of Public Works defined? Does it include a designee?
  What role does the ordinance give the Village Engineer?
  what does agricultural facilities and practices mean
  Where does the definition of agricultural practices come from? Is it borrowed from state law?
  I came across this in the list of terms and it seemed an odd thing to define. What is average annual rainfall as defined here?
  does average annual rainfall include snow
  Art. 1 mentions Madison 1981 in a definition. What is that about?
  Why do the two articles define average annual rainfall differently?
  How does the ordinance define a construction site?
  site vs construction site, any difference?
  I own a long skinny piece of land and the wording confuses me. Does "site" mean my entire parcel or just the part being dug?
  The word site gets used a lot. Is it tied to the legal description?
  what is a division of land
  Title examiner with a quick terminology question. Is a replat a division of land?
  Surveyor here. I need the chapter's wording for "division of land".
  define erosion
  It's very sandy out our way and it blows around all spring. Does erosion include soil blown away by wind, or just water?
  My grandson asked how erosion differs from sediment. What does the village's law say?
  What is sediment, legally speaking?
  is dirt suspended in runoff considered sediment
  What is meant by an erosion and sediment control plan? Only the definition please.
  The architect's proposal lists two plans as separate line items and they sound alike to me. How is a stormwater management plan different from an erosion control plan?
  define stormwater management plan
  What's a stormwater management system plan?
  System plan and SWM plan are two separate terms in the definitions. How do they differ?
  What does the term extraterritorial jurisdiction mean?
  ETZ stands for what
  Never heard the word extraterritorial before. Definition?
  What is a performance standard, as a term?
  Can a performance standard be narrative rather than a number?
  how is the word "permit" defined in chapter 9
  I always thought of chemicals, but the chapter seems to use the word more broadly. What counts as a pollutant?
  Does the ordinance have its own definition of pollution? Or does it point to the statutes?
  pollutant vs pollution
  Compare the two definitions of "responsible party" word for word.
  What does runoff mean?
  is snowmelt runoff
  We get ice melt flowing over the ground in March. Does that fit the definition of runoff?
  Sheet flow counts as runoff too, correct?
  What is a separate storm sewer?
  There's no pipe anywhere on our road, just grass on both sides. Is a roadside ditch a separate storm sewer under the definitions?
  do curbs and gutters count as storm sewer
  Art 2 lists four criteria for separate storm sewer. What are they?
  what's a combined sewer system
  Difference between combined and separate sewers?
  What's the definition of technical standard?
  Good morning, I'm going through the chapter for our lake association. What are waters of the state?
  The text keeps saying "waters of the state". Would groundwater or a creek count as that?
  is the Wisconsin River a water of the state
  What is meant by the term design storm?
  I'm a student and don't know the vocabulary. Is a design storm a real storm or a hypothetical one?
  How is "development" defined in the stormwater article?
  are institutional uses considered development
  What's new development?
  Trying to tick the right box and the two labels look almost the same. Does converting farmland count as new development or redevelopment?
  redevelopment definition
  Who decides whether something is classed as redevelopment?
  What is an in-fill area?
  A vacant lot with houses on three sides. Does that meet the definition of infill?
  infill vs redevelopment, explain
  What does effective infiltration area mean?
  Junior engineer, first time working with your definitions. Do berms count toward effective infiltration area?
  is pretreatment part of the effective infiltration area definition
  what is infiltration
  What qualifies as an infiltration system?
  Our garden club is putting together a handout and we want to use the village's terms. Is a rain garden an infiltration system?
  Pointing downspouts at the lawn counts as an infiltration system, doesn't it?
  I have a question on terms. Is a conveyance swale regarded as an infiltration system?
  What are exceptional resource waters?
  ORW and ERW, what do those mean
  Where are outstanding resource waters listed? The definition seems to refer elsewhere.
  The geotech threw this word at me on the phone yesterday. What is a karst feature?
  are sinkholes karst
  The soils report mentions seeps and exposed bedrock. Do those fall within the karst definition?
  what on earth is a swallet
  What's land development activity?
  The two phrases are one word apart and I keep confusing them. How does land development activity differ from land disturbing activity?
  Does replacing pavement fit the definition of land development activity?
  Just the meaning of the term "maintenance agreement", please.
  how does article 2 define financial guarantee
  Define "permit administration fee".
  What does off-site mean?
  on-site vs off-site definition
  Is an adjoining parcel "on-site" if it's outside the boundary in the application?
  Saw it in the Article 2 glossary with no real explanation. What is the ordinary high-water mark?
  OHWM meaning
  What's percent fines?
  Percent fines, is that a penalty or something to do with soil?
  which sieve is used in the percent fines definition
  What is a post-construction site?
  When does a construction site turn into a post-construction site, by definition?
  We have a disagreement between two reviewers over the wording. What does pre-development condition mean?
  Reviewing terms for a report. What does the pre-development definition assume about prior land use?
  preventive action limit??
  What's a PAL in the stormwater definitions?
  How is top of the channel defined?
  I noticed a 12% slope and 50 feet in one definition. Which term is that?
  Is top of channel the same as the high water mark?
  There's a string of letters and numbers in the glossary that means nothing to me. What is TR-55?
  who publishes TR55
  What's a Type II distribution?
  The glossary says Type II curve applies to all of Wisconsin. What does it represent?
  what is meant by nonpoint discharge
  Silviculture. What does that word mean?
  What does NPDES stand for in the ordinance?
  what does "perennial vegetative cover" mean
  Could you list the defined terms in the erosion article?
  Which definitions differ between Article 1 and Article 2?
  I have to give a two minute summary at Rotary next week. What is the purpose of this ordinance?
  People built houses here for 150 years without any of this. Why does the village even regulate dirt on building sites?
  I think this is all red tape. What is the erosion law supposed to accomplish?
  goals of the stormwater article
  I'm with the local Trout Unlimited chapter and was reading your erosion ordinance. Is protecting fish one of the stated purposes?
  does it really mention scenic beauty and spawning grounds
  Doing a civics paper on local environmental law. What findings did the Village make about construction runoff?
  Summarize the findings of fact in Article 2.
  I'm writing a newsletter piece. What harms does the ordinance say uncontrolled runoff causes?
  What does the chapter say runoff does to streams and groundwater?
  Is economic growth listed among the aims of the erosion rules?
  What is the intent section about?
  I'm a planner with a neighboring community comparing approaches. Does the village prefer watershed-scale planning to site by site?
  why do we have post construction stormwater rules
  What problem was chapter 9 written to solve?
  Does the findings section talk about flood peaks or stream temperature?
  It's my land and I pay the taxes on it. What gives the Village the right to regulate erosion?
  legal authority for the stormwater ordinance
  Counsel for a developer here. Under what enabling power was Article 1 adopted?
  I found an older set of village rules in our files from the nineties. Did this ordinance supersede the earlier erosion control provisions?
  Does chapter 9 limit the Village Board's other regulatory powers?
  Is the ordinance based on state statute or did the board just make it up?
  says who? where does a village get power over stormwater
  Our firm is reviewing chapter 9 for a client and I have a narrow question. Is there a severability clause?
  Purely hypothetical, nobody is suing anybody. If a judge strikes down one part of the erosion ordinance, does the rest survive?
  Suppose one provision is unconstitutional. The whole chapter falls, right?
  severability art 1
  what happens to the other sections if a court finds one invalid
  Filling out a grant questionnaire that asks about our local erosion rules. When was this ordinance adopted?
  effective date of the erosion control ordinance
  What's the date on the cover of chapter 9?
  Customer wants to know what year the stormwater rules were passed. Do we know?
  Did it take effect on adoption or on publication?
  who adopted it and when
  how old is this ordinance
  There's simply no room left for a basin once the building and parking are drawn in. Can stormwater be treated off-site?
  Is using a regional pond allowed in place of on-site controls?
  Our lot is tight. What conditions apply to sending runoff to a shared facility down the road?
  The shared pond is still only on paper at this point. Does the regional basin have to exist before we build?
  can two developments share one stormwater facility
  regional treatment option, how does it work
  The owner down the hill has offered us spare capacity in his pond. Must an off-site facility give the same level of control as on-site practices?
  Stormwater facilities always have to be on the same parcel, correct?
  For off-site measures to be approved, must there be an approved system plan?
  We'd like to tie into the business park's basin. Does the ordinance allow that sort of thing?
  What does the Village need to find before it OKs offsite SWM?
  I'm told the ordinance has a sentence about placement relative to the water. Where must BMPs be located?
  Do erosion controls have to be upstream of waters of the state?
  Can the BMP sit in the creek itself? Or must it treat runoff before it gets there?
  location rule for erosion control practices
  is it ok to catch the sediment after runoff has already entered the river
  Can I use a method that isn't in the DNR standards?
  We have a proprietary sediment device that's not in the handbook. Who has to approve it?
  are other technical standards allowed
  Our office is in St. Paul and all our details come from there. Could we design to a Minnesota manual if the Village Engineer agrees?
  who signs off on a nonstandard erosion control technique
  New product, no WDNR tech standard for it yet. Is there a path to use it?
  A vendor pitched us something that's been used in Europe for years. Is an innovative stormwater practice acceptable if it isn't listed anywhere?
  We met everything in the book and staff are hinting that it may not be enough. Can the Village impose stricter requirements than its own manual?
  What are "alternate requirements"?
  The reviewer wants an added level of protection because of downstream issues. Can they ask for that?
  when may the village set different stormwater requirements for a site
  I've read the standard list and want to know if that's the end of it. May the Village add extra conditions to an erosion permit?
  They tacked special conditions onto my EC permit beyond the standard ones. Does the ordinance let them?
  is the village limited to the listed permit conditions or can it write more
  On what basis can alternative erosion control requirements be established?
  We just picked up our first job in the village and I'm collecting references. Which technical standards apply?
  What design manual do I follow in Prairie du Sac?
  Is WR-222 incorporated by reference?
  Out-of-state engineer here. Which documents govern BMP design in the village?
  does the ordinance adopt the NR 151 subchapter V technical standards
  If the village requirements document and the DNR handbook conflict, which one controls for design?
  The chapter points to a second document over and over. Who maintains the Erosion Control and Stormwater Management Requirements document?
  what is the Wisconsin Construction Site Best Management Practice Handbook
  Which edition of the BMP handbook does the text call for?
  The ordinance keeps referring to a separate Requirements document. What is that?
  list the standards incorporated by reference
  Does the erosion plan need to be in writing?
  I know what I want to do with the water, it's all in my head. Is a written stormwater plan required?
  Can I just tell the inspector my erosion plan verbally? I hate paperwork.
  do you actually need a written plan or is putting up controls enough
  A handshake on the erosion measures will do, no written document, right?
  does article 2 call for a written plan
  I opened the PDF and it seems to start over halfway through. What's the difference between Article 1 and Article 2?
  I was just appointed to the plan commission and have a lot of reading to do. Give me an overview of chapter 9.
  What does the stormwater article cover, broadly?
  I'm new at the counter. Can you summarize what this ordinance is about?
  what is a post-construction runoff permit
  Erosion control and stormwater management, aren't those the same thing?
  what topics are in the table of contents
  What does the Authority section say?
  Read me the purpose paragraph of the erosion article.
  quote the definition of impervious surface
  Show me the exact wording for business day.
  what does it mean when they say a site is "post-construction"
  Just trying to understand how far the definition stretches. Does removing vegetation without moving soil count as a change in soil cover?
  Is a natural washout land disturbing activity, or does it have to be man-made?
  what's grubbing
  Are streets considered impervious? And what about parks?
  The boards have gaps and the rain drips right through to the dirt. Is a wooden deck an impervious surface by your definition?
  would compacted limestone be pervious or not
  Is a green roof impervious? Wondering how the term is read.
  artificial turf, impervious y/n
  Helping my daughter with her science fair poster on village runoff rules. Are forests and gardens pervious surfaces?
  Does a catch basin count as part of the separate storm sewer?
  is a spring a karst feature
  A cave opening was found nearby. What's the ordinance's term for that kind of thing?
  Are roads included in the meaning of development?
  Who determines whether a parcel is an in-fill area?
  Is an infiltration trench an infiltration system? What about a basin?
  what's the word for rain soaking into the soil
  Please explain "fee title" as used in the definitions.
  what is meant by hydrologic unit
  What does "equivalent permanent stabilization measures" mean?
  Term check: original line and grade. What's it mean?
  What's "hydraulic capacity" supposed to mean in this chapter?
  I skimmed both lists of terms and may have missed it. Does the ordinance define wetland?
  is "stormwater" itself a defined term
  I see "receiving body of water" in the text. Meaning?
  what do they mean by scouring
  English is my second language and this word is not in my dictionary. What does siltation mean?
  SWM, EC, BMP... I'm lost. What do these abbreviations mean?
  A caller asked me this and I wasn't sure how the term reads. Is a day when the office is closed for a holiday a business day, by definition?
  Working day and business day mean the same here?
  Is a cease and desist order defined as coming from a court?
  By definition, does a stop work order cover all construction activity or only earthwork?
  Does MEP take historic properties and endangered species into account?
  Can MEP vary from site to site? Looking at definition 16.
  what is definition 19 in article 2
  Is street sweeping a BMP in the sense of the definition? It's not a structure.
  which rainfall record is named in the definitions
  What characterizes a design storm according to the definitions section?
  Is a spec sheet a "technical standard" as defined?
  Does the word permit cover discharging runoff as well as digging?
  A resident asks why the village cares about mud reaching the river. What's the official reason?
  What is the rationale behind regulating runoff after construction is over?
  Is the Village itself the one that carries out and enforces Article 2?
  who's the authority having jurisdiction named for administering EC
  What's the full title of this ordinance?
  Was the chapter passed in July 2014? I need the adoption date for a memo.
  can a regional device treat runoff from more than one site
  Does an off-site facility need a legally obligated entity before the Village will allow its use?
  what does the location subsection say
  Can the village engineer approve a different design method?
  Could the Village demand more protection than usual near a sensitive area? Where's that power come from?
  Tell me about the technical standards section.
  Need the meaning of "land disturbing" for a contract I'm drafting. Can you give the village's wording?
  what is considered a hard surface
  Grading is one of the listed disturbing activities, yes?
  whats the definiton of runnoff
  final stabilisation - definition only
