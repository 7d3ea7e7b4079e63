# Model-written. Terms that only Article 2 defines; the fields are explained in
# authority-and-purpose.yaml.

2.definitions.combined-sewer-system:
  summary: A combined sewer system carries both sanitary sewage and stormwater runoff.
  questions: |
    What is a combined sewer system?
    What do you call pipes that carry sewage and rainwater together?
    How does a combined sewer differ from a storm sewer?
    Does a combined sewer take toilet waste too?
    What makes a sewer combined?

2.definitions.connected-imperviousness:
  summary: >-
    Connected imperviousness is hard surface that drains straight to a separate storm sewer or a water
    of the state over an impervious path, such as a driveway that runs to the street gutter.
  questions: |
    What is connected imperviousness?
    What makes pavement directly connected?
    What is the difference between connected and disconnected hard surface?
    What is an impervious flow path?
    What does directly connected impervious area mean?
  points:
    - say: >-
        A roof or pavement that drains onto a lawn is not connected. It is connected only if the water
        follows an impervious path all the way to a separate storm sewer or a water of the state.
      about: lawn, grass, yard
      questions: |
        Is a roof that drains onto the lawn connected?
    - say: >-
        A driveway that slopes to the street gutter, or a downspout piped to the storm sewer, is
        connected: the water follows an impervious path all the way to a separate storm sewer.
      about: piped, gutter, street, curb
      questions: |
        Does a driveway sloping to the street count as connected?
        My downspouts are piped to the storm sewer. Is that connected?

2.definitions.design-storm:
  summary: >-
    A design storm is a hypothetical rainstorm with a specific duration, pattern over time, rainfall
    intensity, return frequency and total depth of rainfall.
  questions: |
    What is a design storm?
    Is a design storm a real storm?
    What do engineers call the made-up rain they size things for?
    What characteristics describe a design storm?
    What does the term design storm mean?

2.definitions.development:
  summary: >-
    Development means residential, commercial, industrial or institutional land uses and their
    associated roads.
  questions: |
    What counts as development?
    Are roads part of a development?
    Does the word development include housing?
    How is development defined?
  points:
    - say: >-
        Churches, schools and other institutions count as development, as do residential, commercial and
        industrial uses and their roads.
      about: church, school, institution
      questions: |
        Is a church or school considered development?

2.definitions.effective-infiltration-area:
  summary: >-
    The effective infiltration area is the part of an infiltration system that actually soaks up runoff.
    It does not include areas used for site access, berms or pretreatment.
  questions: |
    What is the effective infiltration area?
    Which part of a rain garden counts as infiltrating?
  points:
    - say: >-
        Berms, pretreatment areas and site access do not count. The effective infiltration area is only
        the part of the system that is used to soak up runoff.
      about: berm, pretreatment, forebay, access
      questions: |
        Do berms count toward the infiltration area?
        Is the pretreatment forebay included in the basin's area?
        Can I count the access path in the infiltration footprint?

2.definitions.exceptional-resource-waters:
  summary: >-
    Exceptional resource waters are those listed as such in the natural resources (NR) chapters of the
    Wisconsin Administrative Code. The ordinance does not name them, and the rule's number is missing
    from our copy.
  questions: |
    What are exceptional resource waters?
    What does ERW mean?
    Where is the list of exceptional waters?
    Is our stream an exceptional resource water?
    Who decides which waters are exceptional?

2.definitions.financial-guarantee:
  summary: >-
    A financial guarantee is a performance bond, maintenance bond, surety bond, irrevocable letter of
    credit or similar guarantee. The responsible party gives it to the Village to assure that the
    ordinance and the stormwater management plan are carried out.
  questions: |
    What is a financial guarantee?
    What kinds of security count as a guarantee?
    Is a performance bond a financial guarantee?
    Does a bank letter of credit qualify for the stormwater guarantee?
    What is the stormwater guarantee meant to assure?

2.definitions.impervious-surface:
  summary: >-
    An impervious surface sheds all or most of the precipitation that falls on it as runoff. Rooftops,
    sidewalks, driveways, parking lots and streets are typical examples; frozen soil does not count.
  questions: |
    What is an impervious surface?
    What does impervious mean?
    What are examples of surfaces that don't absorb rain?
    What goes into the impervious area total?
  points:
    - say: >-
        The text does not classify gravel, permeable pavers, pools, decks or solar panels, so ask the
        Village. The test is whether the surface sheds all or a large portion of the precipitation that
        falls on it.
      about: gravel, paver, permeable, porous, pool, deck, solar, turf, crushed
      questions: |
        Is gravel impervious?
        Do permeable pavers count as impervious area?
        Is a swimming pool or a wood deck impervious?
        How are solar panels classed?
    - say: >-
        Roofs, driveways, sidewalks, parking lots and streets typically count as impervious, as does any
        surface that sheds all or a large portion of the precipitation that falls on it, such as
        concrete or asphalt.
      about: roof, rooftop, driveway, sidewalk, parking, concrete, asphalt, blacktop, patio
      questions: |
        Does my roof count as impervious?
        Is a driveway or sidewalk a hard surface under the rules?
        Does a concrete patio or blacktop count?
    - say: Frozen soil does not count as an impervious surface; the definition leaves it out.
      about: frozen, frost
      questions: |
        Is frozen ground impervious?

2.definitions.in-fill-area:
  summary: >-
    An in-fill area is undeveloped land within existing development, or with developed land or public
    rights-of-way on at least three sides, as determined by the Village Engineer.
  questions: |
    What is an in-fill area?
    Is a vacant lot between houses infill?
    How many sides must be built up for a lot to be infill?
    What does infill development mean?
    Does a street count as a developed side?
  points:
    - say: >-
        The Village Engineer determines whether land is an in-fill area: undeveloped land within
        existing development, or with developed land or public rights-of-way on at least three sides.
      about: who
      questions: |
        Who decides whether my parcel is infill?

2.definitions.infiltration:
  summary: Infiltration is precipitation or runoff soaking into or through the soil.
  questions: |
    What is infiltration?
    What do you call water soaking into the ground?
    What does it mean to infiltrate runoff?
    Is rain seeping through soil infiltration?
    How is infiltration defined?

2.definitions.infiltration-system:
  summary: >-
    An infiltration system is a basin, trench, rain garden, swale or other device designed specifically
    to help water soak in. Lawns, downspouts redirected onto lawns, and swales or roadside channels
    designed only to carry water and remove pollutants do not count.
  questions: |
    What is an infiltration system?
    What are examples of infiltration devices?
    What does not count as an infiltration system?
  points:
    - say: >-
        A lawn is not an infiltration system, and nor is pointing downspouts at it. It must be designed
        specifically to help water soak in, as a rain garden, basin or trench is.
      about: lawn, downspout, grass
      questions: |
        Is my lawn an infiltration system?
        Does pointing downspouts at the grass qualify?
    - say: >-
        A rain garden, basin, trench or swale is an infiltration system if it is designed specifically
        to help water soak in. A roadside swale designed only to carry water and remove pollutants is
        not.
      about: rain garden, swale, trench, basin
      questions: |
        Does a rain garden count as an infiltration system?
        Is a roadside swale an infiltration practice?
        Is a rock-filled soakaway trench an infiltration system?

2.definitions.karst-feature:
  summary: >-
    A karst feature is an area or geologic feature where bedrock dissolves, so that it is likely to give
    water a conduit to groundwater. It may include caves, enlarged fractures, mine features, exposed
    bedrock, sinkholes, springs, seeps or swallets.
  questions: |
    What is a karst feature?
    What does karst mean?
    We hit exposed, cracked limestone. What is that called?
  points:
    - say: >-
        Sinkholes, caves, springs, seeps, enlarged fractures and exposed bedrock may all be karst
        features: places where dissolving bedrock is likely to give water a conduit to groundwater.
      about: sinkhole, cave, spring, seep, bedrock
      questions: |
        Is a sinkhole karst?
        Do springs and caves fall under a defined term?

2.definitions.land-development-activity:
  summary: >-
    Land development activity is any construction related activity that adds or replaces impervious
    surfaces such as rooftops, roads and parking lots. Its area is measured across a whole common plan
    of development or sale, even if the work happens at different times.
  questions: |
    What is land development activity?
    Are phases added up for the stormwater rules?
    Is grading with no new hard surface a land development activity?
    How is land development different from land disturbance?
    How is the area of a phased development measured?
  points:
    - say: >-
        Replacing pavement or a roof counts as land development activity, as adding it does. Only added
        surface counts toward the impervious area trigger, though.
      about: replace, repave, replacement
      questions: |
        Does replacing pavement count as land development?

2.definitions.maintenance-agreement:
  summary: >-
    A maintenance agreement is a legal document that provides for long-term maintenance of stormwater
    management practices.
  questions: |
    What is a maintenance agreement?
    What is the maintenance agreement for?
    What do you call the contract for keeping up a pond?
    Is a maintenance agreement a legal document?
    They want a maintenance agreement from us. What does that mean?

2.definitions.new-development:
  summary: New development is development on land that was previously undeveloped or in agricultural use.
  questions: |
    What is new development?
    What do you call a project on land never built on?
    Is a greenfield site new development?
  points:
    - say: >-
        Building on farmland is new development: the term covers the conversion of agricultural as well
        as undeveloped land.
      about: farm, farmland, field, cornfield, cropland
      questions: |
        Is building on a cornfield new development?
        Does converting farmland count as new development or redevelopment?

2.definitions.off-site:
  summary: Off-site means outside the property boundary described in the permit application.
  questions: |
    What does off-site mean?
    Is the parcel next door off-site if I own it too?
    Where does off-site begin?
    How is offsite defined?
    Is something past my property line considered off-site?

2.definitions.on-site:
  summary: On-site means within the property boundary described in the permit application.
  questions: |
    What does on-site mean?
    Is anything inside my lot lines on-site?
    Which boundary decides what is on-site?
    How is onsite defined?
    Is the far corner of the parcel still on-site?

2.definitions.ordinary-high-water-mark:
  summary: >-
    Ordinary high-water mark has the meaning given in the natural resources (NR) chapters of the
    Wisconsin Administrative Code. The ordinance does not spell it out, and the rule's number is missing
    from our copy.
  questions: |
    What is the ordinary high-water mark?
    What does OHWM stand for?
    Where is the high water line defined?
    What is meant by the high water mark on a riverbank?
    Does the ordinance explain the ordinary high water mark?

2.definitions.outstanding-resource-waters:
  summary: >-
    Outstanding resource waters are those listed as such in the natural resources (NR) chapters of the
    Wisconsin Administrative Code. The ordinance does not name them, and the rule's number is missing
    from our copy.
  questions: |
    What are outstanding resource waters?
    What does ORW mean?
    Where are the outstanding waters listed?
    Is the Wisconsin River an outstanding resource water?
    Who designates a water as outstanding?

2.definitions.percent-fines:
  summary: >-
    Percent fines is the percentage of a soil sample that passes through a # 200 sieve. It describes
    soil, not penalties.
  questions: |
    What does percent fines mean?
    Which sieve is used to measure fines in soil?
    What are fines in a soil test?
    How is the silt and clay share of a sample measured?
    My soils report lists P200. What is that?

2.definitions.permit-administration-fee:
  summary: >-
    The permit administration fee is money that an applicant pays the Village to recoup its expenses in
    administering the permit.
  questions: |
    What is the permit administration fee?
    What does the administration fee pay for?
    Why does the Village charge an admin fee?
    What is the purpose of the permit fee?
    Where does my fee money go?

2.definitions.pervious-surface:
  summary: >-
    A pervious surface sheds only a small portion of the precipitation that falls on it as runoff.
    Lawns, gardens, parks, forests and similar vegetated areas are typical examples.
  questions: |
    What is a pervious surface?
    What are examples of ground that soaks up rain?
    What is the opposite of impervious?
    What does pervious mean?
  points:
    - say: >-
        Lawns, gardens, parks and woods are typically pervious: they shed only a small portion of the
        precipitation that falls on them.
      about: lawn, garden, grass, woods, forest
      questions: |
        Is my lawn pervious?
        Do gardens and woods count as permeable?

2.definitions.post-construction-site:
  summary: >-
    A post-construction site is a construction site after the land disturbing work is complete and the
    site has reached final stabilization.
  questions: |
    What is a post-construction site?
    When does a site become post-construction?
    What does post-construction mean?
    What is a finished, stabilized site called?
    Is the site post-construction before the grass is in?

2.definitions.pre-development-condition:
  summary: >-
    The pre-development condition is the extent and distribution of land cover before land disturbing
    work begins, assuming that the earlier land uses were managed in an environmentally sound manner.
  questions: |
    What is the pre-development condition?
    What baseline do we compare the developed site with?
    What land cover do I assume for existing conditions?
    Can I treat a badly eroded field as the starting condition?
    What does predevelopment mean?

2.definitions.preventive-action-limit:
  summary: >-
    Preventive action limit has the meaning given in the natural resources (NR) chapters of the
    Wisconsin Administrative Code. The ordinance does not spell it out, and the rule's number is missing
    from our copy.
  questions: |
    What is a preventive action limit?
    What does PAL stand for?
    Where is the preventive action limit defined?
    Does the ordinance explain preventive action limits?
    What is meant by a preventative action level?

2.definitions.redevelopment:
  summary: >-
    Redevelopment means areas where development is replacing older development, as determined by the
    Village.
  questions: |
    What is redevelopment?
    Is tearing down and rebuilding considered redevelopment?
    How does redevelopment differ from new development?
    Does replacing an old store with apartments count as redevelopment?
  points:
    - say: >-
        The Village determines what is redevelopment: areas where development is replacing older
        development.
      about: who
      questions: |
        Who decides if my project is redevelopment?

2.definitions.stormwater-management-plan:
  summary: >-
    A stormwater management plan is a comprehensive plan to reduce the pollutants that stormwater
    carries off a site after construction is complete and the site has reached final stabilization.
  questions: |
    What is a stormwater management plan?
    What is the stormwater plan for?
    How is a stormwater plan different from an erosion control plan?
    What does SWMP mean?
    Which plan deals with runoff after the project is built?

2.definitions.stormwater-management-system-plan:
  summary: >-
    A stormwater management system plan is a comprehensive plan to reduce runoff and pollutants from
    whole hydrologic units, such as watersheds, on a regional or municipal scale.
  questions: |
    What is a stormwater management system plan?
    What do you call a Village-wide stormwater plan?
    How does a system plan differ from a site's plan?
    What is a regional stormwater plan?
    What scale does a system plan cover?

2.definitions.top-of-the-channel:
  summary: >-
    The top of the channel is the point, landward from the ordinary high water mark, where the slope
    becomes less than 12% continually for at least 50 feet. If the slope is 12% or less for the initial
    50 feet, the top of the channel is the ordinary high water mark itself.
  questions: |
    What is the top of the channel?
    How do I find the top of a stream bank?
    Where is the top of channel if the shore is flat?
    What slope marks the edge of the channel?
    Where does the riverbank end under the ordinance?

2.definitions.tr-55:
  summary: >-
    TR-55 is Technical Release 55, Urban Hydrology for Small Watersheds, Second Edition, from the
    Natural Resources Conservation Service of the United States Department of Agriculture.
  questions: |
    What is TR-55?
    Who publishes TR55?
    Which edition of Technical Release 55 is meant?
    What is Urban Hydrology for Small Watersheds?
    Which NRCS hydrology manual does the ordinance name?

2.definitions.type-ii-distribution:
  summary: >-
    The Type II distribution is a rainfall curve from Technical Paper 149 of the United States
    Department of Agriculture's Soil Conservation Service. It applies to all of Wisconsin and represents
    the most intense storm pattern.
  questions: |
    What is a Type II distribution?
    Which rainfall curve applies in Wisconsin?
    What is an SCS Type 2 storm?
    Where does the Type II curve come from?
    Which storm pattern is the most intense?
