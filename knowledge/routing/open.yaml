# Model-written example messages that train the router, one a line.
lookup: |
  what's this ordinance all about
  I'm reading through the paperwork our builder left on the counter and one phrase has me stumped. What does final stabilization mean?
  Settling a bet with my foreman, no particular job in mind. Does demolition count as land disturbance?
  We're arguing in the office. Is clearing and grubbing considered land disturbing, or only digging?
  is pit trench dewatering a land disturbing activity
  Customer asks what "disturbed" means on the erosion form. What do I tell her?
  Filling isn't disturbance because nothing gets dug, right?
  I teach a landscaping course at the tech college and want to get the vocabulary right. Would stripping sod fall under the definition of land disturbing?
  what kinds of work are included in LDCA
  is gravel impervious
  We sell hardscape products and customers keep bringing this up. Do permeable pavers count as impervious under your definition?
  I keep seeing the word impervious. I'm 78 and not an engineer, could you put it in plain English?
  are rooftops and sidewalks considered hard surface for stormwater purposes
  Frozen ground sheds all the rain. Does that make it impervious?
  does the water surface of a pool count as imperv area
  Sorry if this is a silly question, my late husband always handled these things. Is a lawn pervious?
  If a roof drains across grass before reaching the street, is it "connected"? Just want the definition.
  My crew works six days a week, so I want to be sure we mean the same thing. Does Saturday count as a business day?
  is a business day any weekday or only when the village office is open
  define stop-work order
  Cease and desist and red tag are the same thing, aren't they?
  meaning of stop work order in article 2
  The inspector kept saying BMPs and I just nodded. What are they?
  Everything I've seen on job sites is some physical thing you install. Can a best management practice be non-structural?
  is silt fence considered a BMP
  best managment practise definition pls
  What's MEP?
  It sounds like lawyer talk and it's all over the review letter. Explain "maximum extent practicable" to me.
  Does cost figure into maximum extent practicable? Our client wants to know how flexible the term is.
  Plan reviewer wrote "to the MEP" in the margin. I thought that was mechanical electrical plumbing?
  who is the administering authority
  I just moved here from a place where the county did everything. Who administers the erosion control ordinance?
  Which body is in charge of enforcing chapter 9, the village or the county?
  I'm a new trustee. Who runs this stormwater program under the text?
  governing body = village board?
  What role does the ordinance give the Village Engineer?
  does average annual rainfall include snow
  Art. 1 mentions Madison 1981 in a definition. What is that about?
  site vs construction site, any difference?
  Surveyor here. I need the chapter's wording for "division of land".
  define erosion
  It's very sandy out our way and it blows around all spring. Does erosion include soil blown away by wind, or just water?
  My grandson asked how erosion differs from sediment. What does the village's law say?
  What is sediment, legally speaking?
  is dirt suspended in runoff considered sediment
  The architect's proposal lists two plans as separate line items and they sound alike to me. How is a stormwater management plan different from an erosion control plan?
  ETZ stands for what
  Can a performance standard be narrative rather than a number?
  pollutant vs pollution
  is snowmelt runoff
  Sheet flow counts as runoff too, correct?
  There's no pipe anywhere on our road, just grass on both sides. Is a roadside ditch a separate storm sewer under the definitions?
  Art 2 lists four criteria for separate storm sewer. What are they?
  Difference between combined and separate sewers?
  Good morning, I'm going through the chapter for our lake association. What are waters of the state?
  is the Wisconsin River a water of the state
  Trying to tick the right box and the two labels look almost the same. Does converting farmland count as new development or redevelopment?
  infill vs redevelopment, explain
  Junior engineer, first time working with your definitions. Do berms count toward effective infiltration area?
  Our garden club is putting together a handout and we want to use the village's terms. Is a rain garden an infiltration system?
  ORW and ERW, what do those mean
  are sinkholes karst
  what on earth is a swallet
  Just the meaning of the term "maintenance agreement", please.
  how does article 2 define financial guarantee
  Define "permit administration fee".
  Is an adjoining parcel "on-site" if it's outside the boundary in the application?
  Saw it in the Article 2 glossary with no real explanation. What is the ordinary high-water mark?
  OHWM meaning
  What's percent fines?
  Percent fines, is that a penalty or something to do with soil?
  which sieve is used in the percent fines definition
  preventive action limit??
  I noticed a 12% slope and 50 feet in one definition. Which term is that?
  There's a string of letters and numbers in the glossary that means nothing to me. What is TR-55?
  who publishes TR55
  The glossary says Type II curve applies to all of Wisconsin. What does it represent?
  what is meant by nonpoint discharge
  Silviculture. What does that word mean?
  What does NPDES stand for in the ordinance?
  what does "perennial vegetative cover" mean
  Which definitions differ between Article 1 and Article 2?
  I have to give a two minute summary at Rotary next week. What is the purpose of this ordinance?
  People built houses here for 150 years without any of this. Why does the village even regulate dirt on building sites?
  I think this is all red tape. What is the erosion law supposed to accomplish?
  I'm with the local Trout Unlimited chapter and was reading your erosion ordinance. Is protecting fish one of the stated purposes?
  does it really mention scenic beauty and spawning grounds
  Summarize the findings of fact in Article 2.
  I'm writing a newsletter piece. What harms does the ordinance say uncontrolled runoff causes?
  Is economic growth listed among the aims of the erosion rules?
  What is the intent section about?
  I'm a planner with a neighboring community comparing approaches. Does the village prefer watershed-scale planning to site by site?
  why do we have post construction stormwater rules
  What problem was chapter 9 written to solve?
  It's my land and I pay the taxes on it. What gives the Village the right to regulate erosion?
  legal authority for the stormwater ordinance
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
  location rule for erosion control practices
  is it ok to catch the sediment after runoff has already entered the river
  Can I use a method that isn't in the DNR standards?
  We have a proprietary sediment device that's not in the handbook. Who has to approve it?
  Our office is in St. Paul and all our details come from there. Could we design to a Minnesota manual if the Village Engineer agrees?
  who signs off on a nonstandard erosion control technique
  New product, no WDNR tech standard for it yet. Is there a path to use it?
  A vendor pitched us something that's been used in Europe for years. Is an innovative stormwater practice acceptable if it isn't listed anywhere?
  We met everything in the book and staff are hinting that it may not be enough. Can the Village impose stricter requirements than its own manual?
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
  The chapter points to a second document over and over. Who maintains the Erosion Control and Stormwater Management Requirements document?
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
  what topics are in the table of contents
  What does the Authority section say?
  Read me the purpose paragraph of the erosion article.
  Show me the exact wording for business day.
  Just trying to understand how far the definition stretches. Does removing vegetation without moving soil count as a change in soil cover?
  Is a natural washout land disturbing activity, or does it have to be man-made?
  what's grubbing
  Are streets considered impervious? And what about parks?
  would compacted limestone be pervious or not
  artificial turf, impervious y/n
  Helping my daughter with her science fair poster on village runoff rules. Are forests and gardens pervious surfaces?
  is a spring a karst feature
  Who determines whether a parcel is an in-fill area?
  what's the word for rain soaking into the soil
  Please explain "fee title" as used in the definitions.
  What does "equivalent permanent stabilization measures" mean?
  Term check: original line and grade. What's it mean?
  What's "hydraulic capacity" supposed to mean in this chapter?
  I skimmed both lists of terms and may have missed it. Does the ordinance define wetland?
  I see "receiving body of water" in the text. Meaning?
  what do they mean by scouring
  English is my second language and this word is not in my dictionary. What does siltation mean?
  SWM, EC, BMP... I'm lost. What do these abbreviations mean?
  Working day and business day mean the same here?
  Is a cease and desist order defined as coming from a court?
  By definition, does a stop work order cover all construction activity or only earthwork?
  Does MEP take historic properties and endangered species into account?
  Is street sweeping a BMP in the sense of the definition? It's not a structure.
  which rainfall record is named in the definitions
  What characterizes a design storm according to the definitions section?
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
  Grading is one of the listed disturbing activities, yes?
  whats the definiton of runnoff
  What does the ordinance mean by land disturbing construction activity?
  I'm filling in the stormwater form. Do sidewalks and rooftops count as impervious?
  The review letter talks about business days. What exactly counts as a business day?
  what does MEP stand for in the erosion control chapter
  Our engineer wrote maximum extent practicable all over the report. What does that really mean?
  Please explain connected imperviousness and how it differs from regular impervious area.
  We're arguing about this at the office. Does snowmelt count as runoff?
  What is a karst feature according to the stormwater article?
  The soils report mentions a sinkhole and a seep. Are those considered karst features?
  ok dumb question lol but what is a pervious surface?? is that just grass
  How does the Village distinguish new development from redevelopment?
  Land was a cornfield until last year. Does converting farmland fall under the term new development?
  What does percent fines mean in the stormwater ordinance?
  The geotech listed percent fines for every boring. Which sieve does the definition use?
  What is TR-55 and what does the abbreviation stand for?
  Not an engineer, just reading the code. What on earth is a Type II distribution?
  My kid is doing a science report. How does the Village code define erosion?
  Customer at the counter wants the definition of division of land. Does it include a replat?
  What are exceptional resource waters and outstanding resource waters?
  What does the term maintenance agreement mean in the list of definitions?
  First time building anything. What is an erosion and sediment control plan, in a sentence?
  Could you tell me what infiltration means in the stormwater context?
  Does Director of Public Works include a designee under the definition?
  Does clearing and grubbing count as land disturbance even without excavation?
  Is Saturday a business day as the erosion ordinance defines it?
  What is a cease and desist order, as Chapter 9 defines it?
  Does site mean my entire parcel or only the part being graded?
  Our lot has buildings on three sides. Is that what they mean by in-fill?
  Explain like I'm five please, what is stormwater runoff?
  Do curbs, gutters and catch basins fall within the meaning of storm sewer?
  Would a grass swale built only for conveyance qualify as an infiltration system?
  There are springs on the hillside behind us. Do springs fit the karst definition?
  what do they mean by impervious, english is not my first language sorry
  Is a cease and desist order by definition from a court rather than the Village?
  Trying to decode my plan reviewer's comments. What is OHWM supposed to mean?
  My attorney asked me to check. What's the exact wording of the construction site definition?
  What is the difference between erosion and sediment in the ordinance?
  We're calculating basin area. Does the definition of effective infiltration area leave out pretreatment?
  Could you spell out what the term stormwater management plan means?
  Do days when the Village office is closed meet the definition of business day?
  so my excavator says grading isnt technically disturbance?? can someone post the actual definition thx
  I'm studying for my inspector certification. How does Prairie du Sac define maximum extent practicable?
  Does pre-development condition refer to the land cover before any digging started?
  Would the roof of a carport be considered an impervious surface?
  Seeing a lot of jargon in the stormwater article. What does in-fill development mean?
  I'm new to the plan commission. Why does the Village regulate stormwater in the first place?
  What are the stated goals of the stormwater management article?
  Writing a story for the local paper. What problem was this ordinance meant to solve?
  What findings did the Village make about runoff from construction sites?
  My class is studying water quality. What harms does the ordinance say uncontrolled runoff causes?
  Can you summarize the findings of fact in Article 2?
  What is the intent behind the post-construction stormwater requirements?
  A resident asked me why we have this chapter. What reasons does the text give?
  Is preventing flooding one of the purposes of the stormwater ordinance?
  I read it's partly about scenic beauty and economic growth. Is that really a stated purpose?
  Does the Village prefer watershed-wide stormwater planning over a site-by-site approach?
  What legal authority does the Village have to adopt an erosion control ordinance?
  I own my land outright. What gives the Village the right to regulate runoff from it?
  Is the stormwater ordinance authorized by Wisconsin state statute?
  Preparing a brief for a client. Under what enabling authority was Chapter 9 enacted?
  Did this ordinance supersede the Village's earlier erosion control provisions?
  not trying to start a fight but where does a village get the power to make stormwater rules anyway
  Does Chapter 9 limit any of the Village Board's other regulatory powers?
  There was an older stormwater ordinance before this one. Did Article 2 replace it?
  What does the authority section of the erosion article say?
  Who administers and enforces the erosion control ordinance?
  I assumed the county ran this program. Which government actually administers the stormwater ordinance?
  Is the Village itself in charge of administering Chapter 9?
  We're putting together an org chart. Who has responsibility for administering the erosion rules?
  What role does the Village Engineer have under this chapter?
  whos actually in charge of enforcing this erosion thing, village or county? getting different answers
  Which body oversees the stormwater management ordinance in Prairie du Sac?
  Suppose a judge strikes down one section. Does the rest of the ordinance still stand?
  What happens to Chapter 9 if part of it is found unconstitutional?
  My client thinks one provision is invalid. Would that void the entire erosion ordinance?
  Can you explain what the severability section says in plain language?
  buddy says if a court tosses one clause the whole erosion code goes out the window. true??
  Are the remaining provisions enforceable after a court invalidates one of them?
  When was the erosion control and stormwater ordinance adopted?
  What year did the Village pass its construction site erosion rules?
  Our subdivision dates from 2009. When did this stormwater ordinance come into force?
  Did the ordinance take effect on adoption or after publication?
  anybody know how long this erosion ordinance has been on the books? when did they pass it
  Was July 3, 2014 the day the Village adopted this chapter?
  Can stormwater be treated off-site instead of on our own property?
  Our lot is too tight for a pond. Does the ordinance allow using a regional facility?
  What conditions must be met for the Village to approve off-site stormwater management?
  There's a regional basin down the street. Are we allowed to rely on it for treatment?
  Does the off-site facility have to be built before construction starts on our site?
  Do stormwater facilities always have to be located on-site?
  Two neighboring developments want to share one pond. Is regional treatment an option here?
  How does the regional treatment option work under Article 2?
  The regional pond is only planned so far. Can a future facility qualify as off-site treatment?
  Does a regional facility need a legally obligated entity behind it to be approved?
  so no room for detention on our parcel AT ALL. can it go offsite or are we stuck
  Is an approved stormwater system plan a prerequisite for going off-site?
  Can one stormwater device serve more than one site under the ordinance?
  Where do BMPs have to be located under the erosion control ordinance?
  Our runoff heads toward a creek. Do the controls have to come before it reaches the water?
  What does the location subsection say about where erosion controls go?
  The engineer wants to trap sediment after the outfall into the river. Is that location allowed?
  Does runoff have to be treated before it enters waters of the state?
  quick q, any rule in the ordinance on BMP location relative to where runoff hits the river
  A vendor is pitching a new proprietary filter. Can the Village approve something outside the standards?
  We normally design to Minnesota's manual. May other standards be used if the Village Engineer agrees?
  Are innovative stormwater practices allowed if they're not listed in the handbook?
  got a product that works way better than whats in the book, can i use it or does someone have to ok it
  Is the Village Engineer's approval needed to use a non-standard BMP?
  My design follows an ASTM method the ordinance doesn't mention. Is that permitted?
  Can the Village impose stricter erosion requirements than its published standards?
  The reviewer wants more protection than the manual calls for. Are they allowed to require that?
  When can the Village establish alternate stormwater requirements for a site?
  There are flooding problems downstream of us. Can the Village demand an added level of protection?
  Can the Village add extra conditions to my erosion control permit?
  My permit came with three special conditions that aren't in the ordinance. Can they do that?
  On what basis may additional permit conditions be attached beyond the standard ones?
  village just tacked a bunch of extra stuff onto our EC permit, is that even allowed under the code??
  Does the Village have discretion to set different erosion standards for a sensitive site?
  Are site-specific conditions allowed on top of the usual erosion permit requirements?
  Which technical standards apply to erosion control design in Prairie du Sac?
  I'm an out-of-state engineer. What design manual does the Village use for stormwater?
  Starting design next week. Which reference documents should our drainage facilities follow?
  Who maintains and updates the Erosion Control and Stormwater Management Requirements document?
  The code keeps pointing to a separate Requirements document. What is that?
  Which edition of the BMP handbook does the ordinance tell us to use?
  I'm writing the project specs. Which standards documents does the ordinance incorporate?
  Do I need a written erosion control plan, or is a verbal explanation enough?
  My excavator says he has it all in his head. Does the plan have to be in writing?
  Is a written stormwater management plan required by the ordinance?
  Does every regulated site have to have an erosion and sediment control plan?
  We always just put up silt fence and go. Is an actual written plan mandatory here?
  do i seriously have to write up a plan or can i just walk the inspector thru it
  Does the chapter require a formal plan document for stormwater management?
  Can you give me a short overview of what Chapter 9 is about?
  I see there are two articles. What's the difference between the erosion one and the stormwater one?
  Why did the Village decide construction sediment needed regulating?
  Is it the Village or a hired agency that administers the stormwater rules?
  Citing this in a grant report. On what date did the board adopt the erosion ordinance?
  Our consultant proposes an unlisted treatment technology. What does the ordinance say about other standards?
  The plan keeps saying BMP. What's that in plain English?
  Engineer tossed around MEP. What's that alphabet soup?
  Reviewer wrote "impervious" all over my plan. Come again?
  Letter mentions connected imperviousness. Can you dumb that down?
  Keep seeing land disturbing activity. What falls under that umbrella?
  Clock runs in business days. Does Saturday make the cut?
  Stop work and cease and desist. Same thing, different hat?
  Consultant mentioned karst. What the heck is that?
  The drainage report cites TR-55. Care to decode?
  Saw Type II distribution in the calcs. What's that gobbledygook?
  Soil report lists percent fines. What are they getting at?
  Engineer keeps saying design storm. Translate that for a layman?
  They labeled my lot in-fill. What earns that label?
  Cornfield turning into houses. Does that go down as new development?
  Ordinance talks about waters of the state. What's lumped in there?
  Survey marks the ordinary high-water mark. What's that jargon?
  Drawing shows top of the channel. How do they pin that term down?
  Code says separate storm sewer. Does a roadside ditch fit the bill?
  Old-timer mentioned a combined sewer. What's that when it's at home?
  Memo says effective infiltration area. Do berms figure in?
  We're putting in a rain garden. Does it pass for an infiltration system?
  Everyone says infiltration. Is that just fancy talk for soaking in?
  Comments mention pre-development condition. Break that down for me?
  Saw preventive action limit in there. Greek to me, any help?
  Came across exceptional resource waters. Clue me in?
  It says average annual rainfall. Which year's the yardstick?
  Ordinance says governing body. Who are those bigwigs?
  Paperwork names an administering authority. Who's that in real life?
  Just so we're on the same page, what's erosion officially?
  Snow's melting across my lot. Does that qualify as runoff?
  Code says pollutant. How wide a net is that word?
  They keep saying the site. Is that the whole shebang or just the dug part?
  Off-site versus on-site. Where do they draw the line?
  The phrase performance standard stumps me. What is one, in a nutshell?
  Reviewer said technical standard. What sort of beast is that?
  The term financial guarantee is fuzzy. How's it defined?
  What's a maintenance agreement, boiled down to one sentence?
  Sounds dumb, but what does the chapter mean by permit?
  Stormwater management system plan is a mouthful. Unpack it?
  Heard the term erosion and sediment control plan. What's the idea?
  Newbie here. What is a stormwater management plan, in kitchen-table terms?
  Guys say red tag. What's the official meaning of that order?
  Maximum extent practicable sounds squishy. Is it just do your best?
  Ground where rain just sheets off. What's the ten-dollar word?
  Sinkholes and caves in the limestone. Is there a catch-all name?
  That make-believe downpour engineers plan around. What's it go by?
  Empty lot boxed in by buildings. Got a term for that?
  Stuff that slips through a number 200 sieve. What's the handle for it?
  Dirt that washes off and settles elsewhere. What's the proper name?
  Pavement that dumps straight into the storm drain. What's the buzzword?
  How the land looked before anybody touched it. What's their phrase?
  Where the riverbank levels off. Does that spot have a name?
  Tearing down old stores to build new. What bucket is that in?
  Water seeping down into the dirt. What do the pros call it?
  Days when the village office has its lights on. What are those called?
  That ring outside town where zoning's shared. What's its name?
  The rain curve for Wisconsin's nastiest storm pattern. What's it dubbed?
  Paper that locks in pond upkeep forever. What's it known as?
  A judge's order to quit digging. What's the right label?
  We've got crushed limestone out back. Does that rate as impervious?
  Ground's frozen solid. Does that turn it impervious on paper?
  Shingled roof overhead. Which side of the pervious line is it on?
  Woods and a veggie patch. Are those chalked up as pervious?
  Yanking stumps and brush. Is grubbing within the meaning of land disturbing?
  Knocking down a building. Does the definition of disturbance rope that in?
  Pumping out a trench. Is that technically land disturbing?
  Downspouts spill on the grass. Can I call that an infiltration system?
  Curbs and gutters out front. Are those technically storm sewer?
  Little spring bubbles up out back. Would that be classed as karst?
  Office is shut for a holiday. Is that still reckoned a business day?
  Replatting a parcel. Does that fall in the division of land basket?
  Grassy swale only carries water. Does it earn the infiltration system title?
  Seems like a lot of red tape. What's the point of this ordinance?
  It's only dirt. Why's the village making a fuss?
  All these runoff rules. What are they trying to head off?
  Neighbors ask why we bother with erosion control. What's the rationale?
  I'm a trout guy. Is protecting fish part of the thinking?
  Rain's been falling forever. What's the big deal about runoff?
  Writing a newsletter blurb. What's the stormwater chapter's reason for being?
  Board passed this for a reason. What harms did they point to?
  Smells like a money grab. What good is the erosion law supposed to do?
  Curious about the big picture. What's the endgame of Article 2?
  They claim runoff wrecks streams. What's their beef exactly?
  Is pretty scenery really among the goals of these dirt rules?
  Skeptic here. What's groundwater got to do with the findings?
  Lot by lot or whole watershed. Which way does the village lean?
  What's the spirit behind the sediment rules, anyhow?
  Flooding worries me. Was that a driver behind the stormwater article?
  It's my land. Where does the village get off regulating dirt?
  Who died and made the village king of runoff?
  They're bossing my grading around. What gives them the right?
  Client doubts the erosion law is legit. What's its legal footing?
  Did Madison hand the village the keys to regulate stormwater?
  This chapter came from somewhere. What power does it hang its hat on?
  There were older erosion rules. Did this one wipe them off the books?
  Does adopting this chapter clip the board's other powers?
  Where's the village's clout over runoff come from, legally?
  Lots of cooks in the kitchen. Who runs the show on erosion control?
  Who's the sheriff when it comes to this stormwater chapter?
  Somebody has to mind the store. Who administers these sediment rules?
  New trustee here. Whose wheelhouse is enforcing Chapter 9?
  Who calls the shots under the erosion ordinance, village or county?
  Runoff rules exist on paper. Which outfit rides herd on them?
  Who's at the helm of the stormwater program under this chapter?
  Could a regional planning commission hold the reins on this ordinance?
  Say a judge tosses one clause. Does the whole thing go up in smoke?
  One section might be unconstitutional. Is it a house of cards?
  If part gets struck, does the rest still hold water?
  Court knocks out a provision. Does the baby go out with the bathwater?
  Does one bad apple spoil the whole erosion chapter legally?
  Lawyer found an invalid sentence. Do the remaining rules stay standing?
  Is there a savings clause if a piece gets thrown out?
  Never heard of these dirt rules. When did they hit the books?
  How long has this erosion law been kicking around?
  Doing a timeline. When did the board pull the trigger on Chapter 9?
  Just curious. What's the birthday of this stormwater ordinance?
  Old hands say it's newish. When did the erosion chapter kick in?
  Reads a bit old. What vintage is the sediment ordinance?
  When did these runoff rules first go live?
  No space on our parcel. Can the pond live down the road?
  Big basin nearby. May we piggyback on it for treatment?
  Three owners want one shared pond. Will that fly?
  Must every drop be handled on our own turf?
  We'd farm out treatment to a regional facility. What has to be true?
  Regional pond isn't dug yet. Can we bank on it anyway?
  Neighbor's basin has capacity to spare. Is sending runoff there kosher?
  Going off-site for stormwater. Does somebody have to be legally tied to that facility?
  Can we pool our runoff with the business park's system?
  Shared basin is on the small side. Must it pull the same weight as onsite?
  Is a communal treatment pond fair game under Article 2?
  Creek runs along the job. Do controls go before the water hits it?
  Can I just catch the mud once it's in the stream?
  Laying out BMPs. Does the ordinance care where they sit?
  Thinking of parking our sediment control in the river itself. Is that a no-no?
  Controls upstream or downstream of state waters, what's the rule of the road?
  Whereabouts must the practices land relative to where runoff reaches the lake?
  Is trapping silt after the outfall too late in the game?
  Got a newfangled sediment gizmo not in the manual. Can I use it?
  We'd like to go off script on methods. Who has to bless it?
  My homebrew erosion fix works great. Will they accept something unlisted?
  Minnesota has a slick technique. Can we borrow their standard here?
  Vendor's pushing an outside-the-box treatment unit. Whose nod do we need?
  Are we married to the handbook methods, or can we improvise?
  Our approach is off the beaten path. Can the engineer okay it?
  There's more than one way to skin a cat. Are other technical standards allowed?
  We met the published rules. Can the village move the goalposts?
  Sensitive creek downstream. Can they raise the bar on us?
  Reviewer wants belt and suspenders. May he demand more than the manual?
  Can they tack extra strings onto my erosion permit?
  Permit came with bonus conditions. Are they allowed to pile on?
  Folks downstream flood already. Can the village tighten the screws for our site?
  Can staff cook up different requirements for one particular job?
  They want us going above and beyond on sediment. Is that in their power?
  Could the village write custom fine print into the permit?
  Starting the design. Which rulebook do we play by?
  What's the bible for erosion design around here?
  Village manual and DNR handbook clash. Which one wins out?
  Someone mentioned WR-222. Is that still the go-to under this chapter?
  Out-of-town engineer here. What references should be on my shelf?
  Does the chapter fold in the NR 151 technical standards?
  Who keeps the village's requirements document up to snuff?
  Ordinance is thin on details. Which documents does it punt to?
  The erosion plan's all in my head. Must it be on paper?
  Can I just talk the inspector through it instead of writing a plan?
  We usually wing it on sediment. Is a written plan a must?
  Does the stormwater plan have to be in black and white?
  Is a verbal game plan for erosion good enough?
  I hate paperwork. Any getting around putting the plan in writing?
  The review letter uses the letters MEP. Is that plumbing or something in the ordinance?
