# Title 10, Chapter 9 as a tree. The words are those of transcription.txt; repairs.yaml lists what moved.
#   [square brackets]  our note on a blank in the transcription
#   restored           the marker is lost in the transcription, and we inferred it
#   missing            listed in the contents (the page given), but not in our copy
#   cut_short          our copy ends inside this clause
#   leads_in           the items below complete this clause's last sentence
title: CONSTRUCTION SITE EROSION CONTROL & STORMWATER MANAGEMENT JULY 3, 2014
contents:
  - page: 1
    text: >-
      CHAPTER 9 Construction Site Erosion Control and Stormwater Management Authority Findings and
      Purpose Applicability and Jurisdiction (1) Applicability (2) Jurisdiction (3) Exclusions Definitions
      Technical Standards (1) Design Criteria, Standards and Specifications (2) Other Standards Performance
      Standards (1) Responsible Party (2) Plan (3) Erosion and Other Pollutant Control Requirements
      (4) Location (5) Alternate Requirements Permitting Requirements, Procedures and Fees (1) Permit
      Required (2) Permit Application and Fees (3) Review and Approval of Permit Application (4) Financial
      Guarantee (5) Permit Requirements (6) Permit Conditions (7) Permit Duration (8) Maintenance
      Erosion and Sediment Control Plan and Amendments (1) Plan Requirements (2) Amendments Fee Schedule
      Inspection Exemptions and Waivers (1) General (2) Conditions (3) Procedures Enforcement Appeals
      (1) Board of Zoning Appeals (2) Who May Appeal Severability Effective Date Authority Findings
      of Fact Purpose and Intent (1) Purpose (2) Intent Applicability and Jurisdiction (1) Applicability
      (2) Jurisdiction (3) Exclusions Definitions Technical Standards and Design Methods
  - page: 2
    text: >-
      Performance Standards (1) Responsible Party (2) Plan (3) Stormwater Management Performance Standards
      (4) Location and Regional Treatment Option (5) Alternate Requirements Permitting Requirements,
      Procedures and Fees (1) Permit Required (2) Permit Application and Fees (3) Review and Approval
      of Permit Application (4) Permit Requirements (5) Permit Conditions (6) Permit Duration Stormwater
      Management Plan (1) Plan Requirements (2) Alternate Requirements Maintenance Agreement (1) Maintenance
      Agreement Required (2) Agreement Provisions Financial Guarantee (1) Establishment of the Guarantee
      (2) Conditions for Release Fee Schedule Impact Fees Exemptions and Waivers (1) General (2) Conditions
      (3) Procedures Enforcement Appeals (1) Board of Appeals or Adjustment (2) Who May Appeal Severability
      Effective Date
articles:
  - id: '1'
    label: Art. 1
    page: 3
    marker: 'ARTICLE 1:'
    heading: CONSTRUCTION SITE EROSION CONTROL
    children:
      - id: 1.authority
        label: Art. 1, Authority
        page: 3
        marker: SEC [number missing]
        heading: AUTHORITY
        children:
          - id: 1.authority.1
            label: Art. 1, Authority (1)
            page: 3
            marker: (1)
            text: >-
              Ordinance Title 10, Chapter 9, Article 1 is adopted by the Village of Prairie du Sac
              under the authority granted by s [number missing], Wis. Stats. This ordinance supersedes
              all provisions of any ordinance previously enacted under 61.35, Wis. Stats., that relate
              to construction site erosion control. Except as otherwise specified in s [number missing]
              Wis. Stats., s [number missing] Wis. Stats., applies to this ordinance and to any amendments
              to this ordinance.
          - id: 1.authority.2
            label: Art. 1, Authority (2)
            page: 3
            marker: (2)
            text: >-
              The provisions of this ordinance are deemed not to limit any other lawful regulatory
              powers of the same governing body.
          - id: 1.authority.3
            label: Art. 1, Authority (3)
            page: 3
            marker: (3)
            text: >-
              The Village of Prairie du Sac hereby will administer and enforce the provisions of this
              ordinance.
          - id: 1.authority.4
            label: Art. 1, Authority (4)
            page: 3
            marker: (4)
            leads_in: true
            text: >-
              The requirements of this ordinance do not pre-empt more stringent erosion and sediment
              control requirements that may be imposed by any of the following:
            children:
              - id: 1.authority.4.a
                label: Art. 1, Authority (4)(a)
                page: 3
                marker: (a)
                restored: true
                text: >-
                  Wisconsin Department of Natural Resources administrative rules, permits or approvals
                  including those authorized under ss [number missing] and [number missing], Wis.
                  Stats.
              - id: 1.authority.4.b
                label: Art. 1, Authority (4)(b)
                page: 3
                marker: (b)
                restored: true
                text: >-
                  Targeted non-agricultural performance standards promulgated in rules by the Wisconsin
                  Department of Natural Resources under s. NR [number missing], Wis. Adm. Code.
      - id: 1.purpose
        label: Art. 1, Findings and Purpose
        page: 3
        marker: SEC [number missing]
        heading: FINDINGS AND PURPOSE
        children:
          - id: 1.purpose.1
            label: Art. 1, Findings and Purpose (1)
            page: 3
            marker: (1)
            heading: FINDINGS
            text: >-
              The Village of Prairie du Sac finds that runoff from land disturbing construction activity
              carries a significant amount of sediment and other pollutants to the waters of the state
              in the Village of Prairie du Sac and its extraterritorial zoning jurisdiction.
          - id: 1.purpose.2
            label: Art. 1, Findings and Purpose (2)
            page: 3
            marker: (2)
            heading: PURPOSE
            text: >-
              It is the purpose of this ordinance to further the maintenance of safe and healthful
              conditions; prevent and control water pollution; prevent and control soil erosion; protect
              spawning grounds, fish and aquatic life; control building sites, placement of structures
              and land uses; preserve ground cover and scenic beauty; and promote sound economic growth,
              by minimizing the amount of sediment and other pollutants carried by runoff or discharged
              from land disturbing construction activity to waters of the state in the Village of
              Prairie du Sac and its extraterritorial zoning jurisdiction.
      - id: 1.applicability
        label: Art. 1, Applicability
        page: 3
        marker: SEC [number missing]
        heading: APPLICABILITY AND JURISDICTION
        children:
          - id: 1.applicability.1
            label: Art. 1, Applicability (1)
            page: 3
            marker: (1)
            heading: APPLICABILITY
            children:
              - id: 1.applicability.1.a
                label: Art. 1, Applicability (1)(a)
                page: 3
                marker: (a)
                restored: true
                text: >-
                  This ordinance applies to construction sites that have 4,000 square feet of land
                  disturbing construction activity except as provided under sub. [letter missing]:
              - id: 1.applicability.1.b
                label: Art. 1, Applicability (1)(b)
                page: 3
                marker: (b)
                restored: true
                leads_in: true
                text: 'This ordinance does not apply to the following:'
                children:
                  - id: 1.applicability.1.b.1
                    label: Art. 1, Applicability (1)(b)1
                    page: 3
                    marker: '1.'
                    text: >-
                      Land disturbing construction activity that includes the construction of a building
                      and is otherwise regulated by the Wisconsin Department of Safety and Professional
                      Services in chs. SPS 320 to 325 or 361 to 366, Wis. Adm. Code.
                  - id: 1.applicability.1.b.2
                    label: Art. 1, Applicability (1)(b)2
                    page: 4
                    marker: '2.'
                    text: >-
                      A construction project that is exempted by federal statutes or regulations from
                      the requirement to have a national pollutant discharge elimination system permit
                      issued under Chapter 40, Code of Federal Regulations, part 122, for land disturbing
                      construction activity.
                  - id: 1.applicability.1.b.3
                    label: Art. 1, Applicability (1)(b)3
                    page: 4
                    marker: '3.'
                    text: Nonpoint discharges from agricultural facilities and practices.
                  - id: 1.applicability.1.b.4
                    label: Art. 1, Applicability (1)(b)4
                    page: 4
                    marker: '4.'
                    text: Nonpoint discharges from silviculture activities.
                  - id: 1.applicability.1.b.5
                    label: Art. 1, Applicability (1)(b)5
                    page: 4
                    marker: '5.'
                    text: >-
                      Routine maintenance for project sites under 5 acres of land disturbance if performed
                      to maintain the original line and grade, hydraulic capacity or original purpose
                      of the facility.
              - id: 1.applicability.1.c
                label: Art. 1, Applicability (1)(c)
                page: 4
                marker: (c)
                restored: true
                text: >-
                  Notwithstanding the applicability requirements in paragraph [letter missing], this
                  ordinance applies to construction sites of any size that, in the opinion of the
                  Village, are likely to result in runoff that exceeds the safe capacity of the existing
                  drainage facilities or receiving body of water, that causes undue channel erosion,
                  that increases water pollution by scouring or the transportation of particulate
                  matter or that endangers property or public safety.
          - id: 1.applicability.2
            label: Art. 1, Applicability (2)
            page: 4
            marker: (2)
            heading: JURISDICTION
            text: >-
              This ordinance applies to land disturbing construction activities on lands within the
              boundaries and jurisdiction of the Village of Prairie du Sac and its Extraterritorial
              Zoning Jurisdiction.
          - id: 1.applicability.3
            label: Art. 1, Applicability (3)
            page: 4
            marker: (3)
            heading: EXCLUSIONS
            text: >-
              This ordinance is not applicable to activities conducted by a state agency, as defined
              under s [number missing] (1), Wis. Stats., but also including the office of district
              attorney, which is subject to the state plan promulgated or a memorandum of understanding
              entered into under s [number missing] (2), Wis. Stats.
      - id: 1.definitions
        label: Art. 1, Definitions
        page: 4
        marker: SEC [number missing]
        heading: DEFINITIONS
        children:
          - id: 1.definitions.administering-authority
            label: Art. 1, Definitions (1), Administering authority
            page: 4
            marker: (1)
            terms:
              - Administering authority
            text: >-
              ADMINISTERING AUTHORITY means a governmental employee, or a regional planning commission
              empowered under s [number missing] Wis. Stats., that is designated by the Prairie du
              Sac to administer this ordinance.
          - id: 1.definitions.agricultural-facilities-and-practices
            label: Art. 1, Definitions (2), Agricultural facilities and practices
            page: 4
            marker: (2)
            terms:
              - Agricultural facilities and practices
            text: >-
              AGRICULTURAL FACILITIES AND PRACTICES has the meaning in s [number missing] (1), Wis.
              Stats.
          - id: 1.definitions.average-annual-rainfall
            label: Art. 1, Definitions (3), Average annual rainfall
            page: 4
            marker: (3)
            terms:
              - Average annual rainfall
            text: >-
              AVERAGE ANNUAL RAINFALL means a calendar year of precipitation, excluding snow, which
              is considered typical. For applications requiring use of average annual rainfall, recorded
              City of Madison depths for March 12 through December 2, 1981, shall be used.
          - id: 1.definitions.best-management-practice
            label: Art. 1, Definitions (4), Best management practice
            page: 4
            marker: (4)
            terms:
              - Best management practice
              - BMP
            text: >-
              BEST MANAGEMENT PRACTICE or BMP means structural or non-structural measures, practices,
              techniques or devices employed to avoid or minimize soil, sediment or pollutants carried
              in runoff to waters of the state.
          - id: 1.definitions.business-day
            label: Art. 1, Definitions (5), Business day
            page: 4
            marker: (5)
            terms:
              - Business day
            text: >-
              BUSINESS DAY means a day the office of the Village is routinely and customarily open
              for business.
          - id: 1.definitions.cease-and-desist-order
            label: Art. 1, Definitions (6), Cease and desist order
            page: 4
            marker: (6)
            terms:
              - Cease and desist order
            text: >-
              CEASE AND DESIST ORDER means a court-issued order to halt land disturbing construction
              activity that is being conducted without the required permit.
          - id: 1.definitions.construction-site
            label: Art. 1, Definitions (7), Construction site
            page: 4
            marker: (7)
            terms:
              - Construction site
            text: >-
              CONSTRUCTION SITE means an area upon which one or more land disturbing construction
              activities occur, including areas that are part of a larger common plan of development
              or sale where multiple separate and distinct land disturbing construction activities
              may be taking place at different times on different schedules but under one plan.
          - id: 1.definitions.director-of-public-works
            label: Art. 1, Definitions (8), Director of public works
            page: 4
            marker: (8)
            terms:
              - Director of public works
            text: >-
              DIRECTOR OF PUBLIC WORKS means the Village of Prairie du Sac Public Works Director or
              designee.
          - id: 1.definitions.division-of-land
            label: Art. 1, Definitions (9), Division of land
            page: 4
            marker: (9)
            terms:
              - Division of land
            text: >-
              DIVISION OF LAND means either a division of a Lot, Parcel, or tract of land, or Replat
              of land by the Owner or the Owner s agent for any purpose including sale or development,
              as defined by Chapter 3, Subdivision Regulations.
          - id: 1.definitions.erosion
            label: Art. 1, Definitions (10), Erosion
            page: 5
            marker: (10)
            terms:
              - Erosion
            text: >-
              EROSION means the process by which the land s surface is worn away by the action of
              wind, water, ice or gravity.
          - id: 1.definitions.erosion-and-sediment-control-plan
            label: Art. 1, Definitions (11), Erosion and sediment control plan
            page: 5
            marker: (11)
            terms:
              - Erosion and sediment control plan
            text: >-
              EROSION AND SEDIMENT CONTROL PLAN means a comprehensive plan developed to address pollution
              caused by erosion and sedimentation of soil particles or rock fragments during construction.
          - id: 1.definitions.extraterritorial-jurisdiction
            label: Art. 1, Definitions (12), Extraterritorial jurisdiction
            page: 5
            marker: (12)
            terms:
              - Extraterritorial jurisdiction
            text: >-
              EXTRATERRITORIAL JURISDICTION means the area outside of the Village of Prairie du Sac
              municipal limits in which the Village exercises joint zoning authority with the Town
              of Prairie du Sac, under extraterritorial zoning authority granted by Wisconsin Statutes
              as defined by Section [number missing] of the Village of Prairie du Sac Zoning Ordinance.
          - id: 1.definitions.final-stabilization
            label: Art. 1, Definitions (13), Final stabilization
            page: 5
            marker: (13)
            terms:
              - Final stabilization
            text: >-
              FINAL STABILIZATION means that all land disturbing construction activities at the construction
              site have been completed and that a uniform perennial vegetative cover has been established,
              with a density of at least 70 percent of the cover, for the unpaved areas and areas
              not covered by permanent structures, or that employ equivalent permanent stabilization
              measures.
          - id: 1.definitions.governing-body
            label: Art. 1, Definitions (14), Governing body
            page: 5
            marker: (14)
            terms:
              - Governing body
            text: GOVERNING BODY means Village Board.
          - id: 1.definitions.land-disturbing-construction-activity
            label: Art. 1, Definitions (15), Land disturbing construction activity
            page: 5
            marker: (15)
            terms:
              - Land disturbing construction activity
            text: >-
              LAND DISTURBING CONSTRUCTION ACTIVITY means any man-made alteration of the land surface
              resulting in a change in the topography or existing vegetative or nonvegetative soil
              cover, that may result in runoff and lead to an increase in soil erosion and movement
              of sediment into waters of the state. Land disturbing construction activity includes
              clearing and grubbing, demolition, excavating, pit trench dewatering, filling and grading
              activities.
          - id: 1.definitions.mep
            label: Art. 1, Definitions (16), MEP
            page: 5
            marker: (16)
            terms:
              - MEP
              - Maximum extent practicable
            text: >-
              MEP or MAXIMUM EXTENT PRACTICABLE means a level of implementing best management practices
              in order to achieve a performance standard specified in this chapter which takes into
              account the best available technology, cost effectiveness and other competing issues
              such as human safety and welfare, endangered and threatened resources, historic properties
              and geographic features. MEP allows flexibility in the way to meet the performance standards
              and may vary based on the performance standard and site conditions.
          - id: 1.definitions.performance-standard
            label: Art. 1, Definitions (17), Performance standard
            page: 5
            marker: (17)
            terms:
              - Performance standard
            text: >-
              PERFORMANCE STANDARD means a narrative or measurable number specifying the minimum acceptable
              outcome for a facility or practice.
          - id: 1.definitions.permit
            label: Art. 1, Definitions (17), Permit
            page: 5
            marker: (17)
            terms:
              - Permit
            text: >-
              PERMIT means a written authorization made by the Village to the applicant to conduct
              land disturbing construction activity or to discharge post-construction runoff to waters
              of the state.
          - id: 1.definitions.pollutant
            label: Art. 1, Definitions (18), Pollutant
            page: 5
            marker: (18)
            terms:
              - Pollutant
            text: >-
              POLLUTANT has the meaning given in s [number missing] (13), Wis. Stats.
          - id: 1.definitions.pollution
            label: Art. 1, Definitions (19), Pollution
            page: 5
            marker: (19)
            terms:
              - Pollution
            text: >-
              POLLUTION has the meaning given in s [number missing] (10), Wis. Stats.
          - id: 1.definitions.responsible-party
            label: Art. 1, Definitions (20), Responsible party
            page: 5
            marker: (20)
            terms:
              - Responsible party
            text: >-
              RESPONSIBLE PARTY means the entity holding fee title to the property or performing services
              to meet the performance standards of this ordinance through a contract or other agreement.
          - id: 1.definitions.runoff
            label: Art. 1, Definitions (21), Runoff
            page: 5
            marker: (21)
            terms:
              - Runoff
            text: >-
              RUNOFF means stormwater or precipitation including rain, snow or ice melt or similar
              water that moves on the land surface via sheet or channelized flow.
          - id: 1.definitions.sediment
            label: Art. 1, Definitions (22), Sediment
            page: 5
            marker: (22)
            terms:
              - Sediment
            text: >-
              SEDIMENT means settleable solid material that is transported by runoff, suspended within
              runoff or deposited by runoff away from its original location.
          - id: 1.definitions.separate-storm-sewer
            label: Art. 1, Definitions (23), Separate storm sewer
            page: 5
            marker: (23)
            terms:
              - Separate storm sewer
            text: >-
              SEPARATE STORM SEWER means a conveyance or system of conveyances including roads with
              drainage systems, streets, catch basins, curbs, gutters, ditches, constructed channels
              or storm drains, which is designed or used for collecting and conveying stormwater runoff
              and is not part of a combined sewer system.
          - id: 1.definitions.site
            label: Art. 1, Definitions (24), Site
            page: 5
            marker: (24)
            terms:
              - Site
            text: >-
              SITE means the entire area included in the legal description of the land on which the
              land disturbing construction activity is proposed in the permit application.
          - id: 1.definitions.stop-work-order
            label: Art. 1, Definitions (25), Stop work order
            page: 5
            marker: (25)
            terms:
              - Stop work order
            text: >-
              STOP WORK ORDER means an order issued by the Village which requires that all construction
              activity on the site be stopped.
          - id: 1.definitions.technical-standard
            label: Art. 1, Definitions (26), Technical standard
            page: 5
            marker: (26)
            terms:
              - Technical standard
            text: >-
              TECHNICAL STANDARD means a document that specifies design, predicted performance and
              operation and maintenance specifications for a material, device or method.
          - id: 1.definitions.waters-of-the-state
            label: Art. 1, Definitions (27), Waters of the state
            page: 6
            marker: (27)
            terms:
              - Waters of the state
            text: >-
              WATERS OF THE STATE has the meaning given in s [number missing] (18), Wis. Stats.
      - id: 1.technical
        label: Art. 1, Technical Standards
        page: 6
        marker: SEC [number missing]
        heading: TECHNICAL STANDARDS
        children:
          - id: 1.technical.1
            label: Art. 1, Technical Standards (1)
            page: 6
            marker: (1)
            heading: DESIGN CRITERIA, STANDARDS AND SPECIFICATIONS
            leads_in: true
            text: >-
              All drainage facilities and practices required to comply with this ordinance shall incorporate
              technical standards and design methods specified in the document Village of Prairie
              du Sac Erosion Control and Stormwater Management Requirements, maintained and periodically
              updated by the Village Engineer. Where not superseded by stricter requirements in Village
              of Prairie du Sac Erosion Control and Stormwater Management Requirements, the following
              standards are also incorporated by reference:
            children:
              - id: 1.technical.1.a
                label: Art. 1, Technical Standards (1)(a)
                page: 6
                marker: (a)
                restored: true
                text: >-
                  Applicable design criteria, standards and specifications identified in the Wisconsin
                  Construction Site Best Management Practice Handbook, WDNR Pub. WR-222, latest revision.
              - id: 1.technical.1.b
                label: Art. 1, Technical Standards (1)(b)
                page: 6
                marker: (b)
                restored: true
                text: >-
                  Other design guidance and technical standards identified or developed by the Wisconsin
                  Department of Natural Resources under subchapter V of chapter NR 151, Wis. Adm.
                  Code.
          - id: 1.technical.2
            label: Art. 1, Technical Standards (2)
            page: 6
            marker: (2)
            heading: OTHER STANDARDS
            text: >-
              Other technical standards not identified or developed in sub. (1), may be used provided
              that the methods have been approved by the Village Engineer.
      - id: 1.performance
        label: Art. 1, Performance Standards
        page: 6
        marker: SEC [number missing]
        heading: PERFORMANCE STANDARDS
        children:
          - id: 1.performance.1
            label: Art. 1, Performance Standards (1)
            page: 6
            marker: (1)
            heading: RESPONSIBLE PARTY
            text: >-
              The entity holding fee title to the property shall be responsible for either developing
              and implementing an erosion and sediment control plan, or causing such plan to be developed
              and implemented through contract or other agreement. This plan shall be developed in
              accordance with Section [number missing], that incorporates the requirements of this
              section.
          - id: 1.performance.2
            label: Art. 1, Performance Standards (2)
            page: 6
            marker: (2)
            heading: PLAN
            text: >-
              A written plan shall be developed in accordance with Section [number missing] and implemented
              for applicable land development activities.
          - id: 1.performance.3
            label: Art. 1, Performance Standards (3)
            page: 6
            marker: (3)
            heading: EROSION AND SEDIMENT CONTROL PERFORMANCE STANDARDS
            text: >-
              All drainage facilities and practices required to comply with this ordinance shall meet
              performance standards specified in the document Village of Prairie du Sac Erosion Control
              and Stormwater Management Requirements, maintained and periodically updated by the Village.
          - id: 1.performance.4
            label: Art. 1, Performance Standards (4)
            page: 6
            marker: (4)
            heading: LOCATION
            text: >-
              The BMPs used to comply with this section shall be located prior to runoff entering
              waters of the state.
          - id: 1.performance.5
            label: Art. 1, Performance Standards (5)
            page: 6
            marker: (5)
            heading: ALTERNATE REQUIREMENTS
            text: >-
              The Village may establish alternative erosion and sediment control requirements to those
              set forth in Village of Prairie du Sac Erosion Control and Stormwater Management Requirements,
              if the Village determines that an added level of protection is needed or that extraordinary
              hardships or practical difficulties may result from strict compliance with these regulations.
              Exceptions or waivers to requirements set forth in this ordinance and Village of Prairie
              du Sac Erosion Control and Stormwater Management Requirements shall be considered in
              accordance with Section [number missing].
      - id: 1.permitting
        label: Art. 1, Permitting
        page: 6
        marker: SEC [number missing]
        heading: PERMITTING REQUIREMENTS, PROCEDURES AND FEES
        children:
          - id: 1.permitting.1
            label: Art. 1, Permitting (1)
            page: 7
            marker: (1)
            heading: PERMIT REQUIRED
            text: >-
              No responsible party may commence a land disturbing construction activity subject to
              this ordinance without receiving prior approval of an erosion and sediment control plan
              for the site and a permit from the Village.
          - id: 1.permitting.2
            label: Art. 1, Permitting (2)
            page: 7
            marker: (2)
            heading: PERMIT APPLICATION AND FEES
            text: >-
              The responsible party desiring to undertake a land disturbing construction activity
              subject to this ordinance shall submit an application for a permit and an erosion and
              sediment control plan that meets the requirements of Section [number missing]. The applicant
              shall pay an application fee consistent with the fee schedule maintained by the Village.
              By submitting an application, the applicant is authorizing the Village to enter the
              site to obtain information required for the review of the erosion and sediment control
              plan.
          - id: 1.permitting.3
            label: Art. 1, Permitting (3)
            page: 7
            marker: (3)
            heading: REVIEW AND APPROVAL OF PERMIT APPLICATION
            text: >-
              The Village shall review any permit application that is submitted with an erosion and
              sediment control plan, and the required fee. The following approval procedure shall
              be used:
            children:
              - id: 1.permitting.3.a
                label: Art. 1, Permitting (3)(a)
                page: 7
                marker: (a)
                restored: true
                text: >-
                  The Village may request additional information if required for a complete application
                  within 15 business days of receipt of any permit application. Within 30 business
                  days of the receipt of a complete permit application, including all items as required
                  by sub. (2), the Village shall inform the applicant whether the application, plan
                  and maintenance agreement are approved or disapproved based on the requirements
                  of this ordinance.
              - id: 1.permitting.3.b
                label: Art. 1, Permitting (3)(b)
                page: 7
                marker: (b)
                restored: true
                text: >-
                  If the permit application and plan are approved, the Village shall issue the permit.
              - id: 1.permitting.3.c
                label: Art. 1, Permitting (3)(c)
                page: 7
                marker: (c)
                restored: true
                text: >-
                  If the permit application or plan is disapproved, the Village shall state in writing
                  the reasons for disapproval.
              - id: 1.permitting.3.d
                label: Art. 1, Permitting (3)(d)
                page: 7
                marker: (d)
                text: >-
                  The Village may request additional information from the applicant. If additional
                  information is submitted, the Village shall have 10 business days from the date
                  the additional information is received to inform the applicant that the plan is
                  either approved or disapproved.
          - id: 1.permitting.4
            label: Art. 1, Permitting (4)
            page: 7
            marker: (4)
            heading: FINANCIAL GUARANTEE
            text: >-
              As a condition of approval and issuance of the permit, the Village may require the applicant
              to deposit a surety bond or irrevocable letter of credit to guarantee a good faith execution
              of the approved erosion control plan and any permit conditions.
          - id: 1.permitting.5
            label: Art. 1, Permitting (5)
            page: 7
            marker: (5)
            heading: PERMIT REQUIREMENTS
            leads_in: true
            text: 'All permits shall require the responsible party to:'
            children:
              - id: 1.permitting.5.a
                label: Art. 1, Permitting (5)(a)
                page: 7
                marker: (a)
                restored: true
                text: >-
                  Notify the Village 2 full business days prior to commencing any land disturbing
                  construction activity.
              - id: 1.permitting.5.b
                label: Art. 1, Permitting (5)(b)
                page: 7
                marker: (b)
                restored: true
                text: >-
                  Notify the Village of completion of any BMPs within 3 full business days after their
                  installation.
              - id: 1.permitting.5.c
                label: Art. 1, Permitting (5)(c)
                page: 7
                marker: (c)
                restored: true
                text: >-
                  Obtain permission in writing from the Village prior to any modification pursuant
                  to Section [number missing] (2) of the erosion and sediment control plan.
              - id: 1.permitting.5.d
                label: Art. 1, Permitting (5)(d)
                page: 7
                marker: (d)
                text: >-
                  Install all BMPs as identified in the approved erosion and sediment control plan.
              - id: 1.permitting.5.e
                label: Art. 1, Permitting (5)(e)
                page: 7
                marker: (e)
                text: >-
                  Maintain all road drainage systems, stormwater drainage systems, BMPs and other
                  facilities identified in the erosion and sediment control plan.
              - id: 1.permitting.5.f
                label: Art. 1, Permitting (5)(f)
                page: 7
                marker: (f)
                text: >-
                  Repair any siltation or erosion damage to adjoining surfaces and drainage ways resulting
                  from land disturbing construction activities and document repairs in a site erosion
                  control log. Remove accumulated sediment from downstream culverts, storm sewers,
                  and other drainage facilities.
              - id: 1.permitting.5.g
                label: Art. 1, Permitting (5)(g)
                page: 7
                marker: (g)
                text: >-
                  Inspect the BMPs within 24 hours after each rain of 0.5 inches or more which results
                  in runoff during active construction periods, and at least once each week, make
                  needed repairs and document the findings of the inspections in a site erosion control
                  log with the date of inspection, the name of the person conducting the inspection,
                  and a description of the present phase of the construction at the site.
              - id: 1.permitting.5.h
                label: Art. 1, Permitting (5)(h)
                page: 8
                marker: (h)
                text: >-
                  Allow the Village to enter the site for the purpose of inspecting compliance with
                  the erosion and sediment control plan or for performing any work necessary to bring
                  the site into compliance with the control plan. Keep a copy of the erosion and sediment
                  control plan at the construction site.
          - id: 1.permitting.6
            label: Art. 1, Permitting (6)
            page: 8
            marker: (6)
            heading: PERMIT CONDITIONS
            text: >-
              Permits issued under this section may include conditions established by Village in addition
              to the requirements set forth in sub. (5), where needed to assure compliance with the
              performance standards in Section [number missing].
          - id: 1.permitting.7
            label: Art. 1, Permitting (7)
            page: 8
            marker: (7)
            heading: PERMIT DURATION
            text: >-
              Permits issued under this section shall be valid for a period of 180 days, or the length
              of the building permit or other construction authorizations, whichever is longer, from
              the date of issuance. The Village may extend the period one or more times for up to
              an additional 180 days. The Village may require additional BMPs as a condition of the
              extension if they are necessary to meet the requirements of this ordinance.
          - id: 1.permitting.8
            label: Art. 1, Permitting (8)
            page: 8
            marker: (8)
            heading: MAINTENANCE
            text: >-
              The responsible party throughout the duration of the construction activities shall maintain
              all BMPs necessary to meet the requirements of this ordinance until the site has undergone
              final stabilization.
      - id: 1.plan
        label: Art. 1, Plan and Amendments
        page: 8
        marker: SEC [number missing]
        heading: EROSION AND SEDIMENT CONTROL PLAN AND AMENDMENTS
        children:
          - id: 1.plan.1
            label: Art. 1, Plan and Amendments (1)
            page: 8
            marker: (1)
            heading: PLAN REQUIREMENTS
            text: >-
              An Erosion and Sediment Control Plan shall be prepared and submitted to the Village.
              The Erosion and Sediment Control Plan shall include, at a minimum, information required
              in the Village of Prairie du Sac Erosion Control and Stormwater Management Requirements,
              maintained and periodically updated by the Village.
          - id: 1.plan.2
            label: Art. 1, Plan and Amendments (2)
            page: 8
            marker: (2)
            heading: AMENDMENTS
            leads_in: true
            text: 'The applicant shall amend the plan if any of the following occur:'
            children:
              - id: 1.plan.2.a
                label: Art. 1, Plan and Amendments (2)(a)
                page: 8
                marker: (a)
                restored: true
                text: >-
                  There is a change in design, construction, operation or maintenance at the site
                  which has the reasonable potential for the discharge of pollutants to waters of
                  the state and which has not otherwise been addressed in the plan.
              - id: 1.plan.2.b
                label: Art. 1, Plan and Amendments (2)(b)
                page: 8
                marker: (b)
                restored: true
                text: >-
                  The actions required by the plan fail to reduce the impacts of pollutants carried
                  by construction site runoff.
              - id: 1.plan.2.c
                label: Art. 1, Plan and Amendments (2)(c)
                page: 8
                marker: (c)
                restored: true
                text: >-
                  The Village notifies the applicant of changes needed in the plan to comply with
                  this ordinance or the Village of Prairie du Sac Erosion Control and Stormwater Management
                  Requirements.
      - id: 1.fees
        label: Art. 1, Fee Schedule
        page: 8
        marker: SEC [number missing]
        heading: FEE SCHEDULE
        text: >-
          The fees referred to in other sections of this ordinance shall be established by the Village
          and may from time to time be modified by resolution. A schedule of the fees established
          by the Village Board shall be available at the Village Hall.
      - id: 1.inspection
        label: Art. 1, Inspection
        page: 8
        marker: SEC [number missing]
        heading: INSPECTION
        text: >-
          If land disturbing construction activities are being carried out without a permit required
          by this ordinance, the Village may enter the land pursuant to the provisions of ss [number
          missing] (1), (2), and (3), Wis. Stats.
      - id: 1.waivers
        label: Art. 1, Exceptions and Waivers
        page: 8
        marker: SEC [number missing]
        heading: EXCEPTIONS AND WAIVERS
        children:
          - id: 1.waivers.1
            label: Art. 1, Exceptions and Waivers (1)
            page: 9
            marker: (1)
            heading: GENERAL
            text: >-
              Where the Village finds that extraordinary hardships or practical difficulties may result
              from strict compliance with these regulations and/or the purposes of these regulations
              may be served to a greater extent by an alternative proposal, it may approve exceptions
              and waivers to these regulations so that substantial justice may be done and the public
              interest secured, provided the exception or waiver shall not have the effect of nullifying
              the intent and purpose of these regulations; and further provided the Village shall
              not approve exceptions and waivers unless it shall make findings based upon the evidence
              presented to it that all of the following conditions are met by the petitioner.
            children:
              - id: 1.waivers.1.a
                label: Art. 1, Exceptions and Waivers (1)(a)
                page: 9
                marker: (a)
                restored: true
                text: >-
                  The granting of the exception or waiver will not be detrimental to the public safety,
                  health, or welfare or injurious to other property;
              - id: 1.waivers.1.b
                label: Art. 1, Exceptions and Waivers (1)(b)
                page: 9
                marker: (b)
                restored: true
                text: >-
                  The conditions upon which the request is based are unique to the property for which
                  the relief is sought and are not applicable generally to other property;
              - id: 1.waivers.1.c
                label: Art. 1, Exceptions and Waivers (1)(c)
                page: 9
                marker: (c)
                restored: true
                text: >-
                  Because of the location or conditions affecting the specific property involved,
                  a particular hardship to the owner would result, as distinguished from a mere inconvenience,
                  if the strict letter of these regulations is carried out;
              - id: 1.waivers.1.d
                label: Art. 1, Exceptions and Waivers (1)(d)
                page: 9
                marker: (d)
                text: >-
                  The relief sought will not materially alter the provisions of any existing regional
                  stormwater management plan except that this document may be amended in the manner
                  prescribed by law.
              - id: 1.waivers.1.e
                label: Art. 1, Exceptions and Waivers (1)(e)
                page: 9
                marker: (e)
                text: >-
                  The granting of the exception or waiver will not result in a violation of State
                  or Federal laws or permits.
          - id: 1.waivers.2
            label: Art. 1, Exceptions and Waivers (2)
            page: 9
            marker: (2)
            heading: CONDITIONS
            text: >-
              In approving exceptions or waivers, the Village may require such conditions as will
              in his judgement secure substantially the purposes described in this ordinance and accompanying
              written stormwater management and erosion control requirements.
          - id: 1.waivers.3
            label: Art. 1, Exceptions and Waivers (3)
            page: 9
            marker: (3)
            heading: PROCEDURES
            text: >-
              A petition for an exception or waiver shall be submitted in writing by the responsible
              party at the time when the development is filed for the consideration of the Village.
              The petition shall state fully the grounds for the application and all of the facts
              relied upon by the petitioner.
      - id: 1.enforcement
        label: Art. 1, Enforcement
        page: 9
        marker: SEC [number missing]
        heading: ENFORCEMENT
        children:
          - id: 1.enforcement.1
            label: Art. 1, Enforcement (1)
            page: 9
            marker: (1)
            leads_in: true
            text: 'The Village may post a stop-work order if any of the following occurs:'
            children:
              - id: 1.enforcement.1.a
                label: Art. 1, Enforcement (1)(a)
                page: 9
                marker: (a)
                restored: true
                text: >-
                  Any land disturbing construction activity regulated under this ordinance is being
                  undertaken without a permit.
              - id: 1.enforcement.1.b
                label: Art. 1, Enforcement (1)(b)
                page: 9
                marker: (b)
                restored: true
                text: >-
                  The erosion and sediment control plan is not being implemented in a good faith manner.
              - id: 1.enforcement.1.c
                label: Art. 1, Enforcement (1)(c)
                page: 9
                marker: (c)
                restored: true
                text: The conditions of the permit are not being met.
          - id: 1.enforcement.2
            label: Art. 1, Enforcement (2)
            page: 9
            marker: (2)
            text: >-
              If the responsible party does not cease activity as required in a stop-work order posted
              under this section or fails to comply with the erosion and sediment control plan or
              permit conditions, the Village may revoke the permit.
          - id: 1.enforcement.3
            label: Art. 1, Enforcement (3)
            page: 9
            marker: (3)
            text: >-
              If the responsible party, where no permit has been issued, does not cease the activity
              after being notified by the Village, or if a responsible party violates a stop-work
              order posted under sub. (1), the Village may request the Village attorney to obtain
              a cease and desist order in any court with jurisdiction.
          - id: 1.enforcement.4
            label: Art. 1, Enforcement (4)
            page: 10
            marker: (4)
            text: >-
              The Village may retract the stop-work order issued under sub. (1) or the permit revocation
              under sub. (2).
          - id: 1.enforcement.5
            label: Art. 1, Enforcement (5)
            page: 10
            marker: (5)
            text: >-
              After posting a stop-work order under sub. (1), the Village may issue a notice of intent
              to the responsible party of its intent to perform work necessary to comply with this
              ordinance. The Village may go on the land and commence the work after issuing the notice
              of intent. The costs of the work performed under this subsection by the Village, plus
              interest at the rate authorized by the Village shall be billed to the responsible party.
              In the event a responsible party fails to pay the amount due, the clerk shall enter
              the amount due on the tax rolls and collect as a special assessment against the property
              pursuant to subch. VII of ch. 66, Wis. Stats.
          - id: 1.enforcement.6
            label: Art. 1, Enforcement (6)
            page: 10
            marker: (6)
            text: >-
              Any person violating any of the provisions of this ordinance shall be subject to a forfeiture
              of not less than $100 nor more than $500 and the costs of prosecution for each violation.
              Each day a violation exists shall constitute a separate offense.
          - id: 1.enforcement.7
            label: Art. 1, Enforcement (7)
            page: 10
            marker: (7)
            text: >-
              Compliance with the provisions of this Chapter may also be enforced by injunction in
              any court with jurisdiction. It shall not be necessary to prosecute for forfeiture or
              a cease and desist order before resorting to injunctional proceedings.
      - id: 1.appeals
        label: Art. 1, Appeals
        page: 10
        marker: SEC [number missing]
        heading: APPEALS
        children:
          - id: 1.appeals.1
            label: Art. 1, Appeals (1)
            page: 10
            marker: (1)
            heading: BOARD OF ZONING APPEALS
            leads_in: true
            text: >-
              The board of zoning appeals and extraterritorial board of appeals, created pursuant
              to Section [number missing] and [number missing] respectively, of the Village of Prairie
              du Sac ordinances pursuant to s [number missing] (4) Wis. Stats.:
            children:
              - id: 1.appeals.1.a
                label: Art. 1, Appeals (1)(a)
                page: 10
                marker: (a)
                restored: true
                text: >-
                  Shall hear and decide appeals where it is alleged that there is error in any order,
                  decision or determination made by the Village in administering this Chapter except
                  for cease and desist orders obtained under Section [number missing] (3).
              - id: 1.appeals.1.b
                label: Art. 1, Appeals (1)(b)
                page: 10
                marker: (b)
                restored: true
                text: >-
                  Upon appeal, may authorize variances from the provisions of this Chapter which are
                  not contrary to the public interest and where owing to special conditions a literal
                  enforcement of the provisions of this ordinance will result in unnecessary hardship;
                  and
              - id: 1.appeals.1.c
                label: Art. 1, Appeals (1)(c)
                page: 10
                marker: (c)
                restored: true
                text: >-
                  Shall use the rules, procedures, duties and powers authorized by statute in hearing
                  and deciding appeals and authorizing variances.
          - id: 1.appeals.2
            label: Art. 1, Appeals (2)
            page: 10
            marker: (2)
            heading: WHO MAY APPEAL
            text: >-
              Appeals to the board of appeals or extraterritorial board of appeals may be taken by
              any aggrieved person or by any office, department, board, or bureau of the Village of
              Prairie du Sac affected by any decision of the Village.
      - id: 1.severability
        label: Art. 1, Severability
        page: 10
        marker: SEC [number missing]
        heading: SEVERABILITY
        text: >-
          If a court of competent jurisdiction judges any section, clause, provision or portion of
          this ordinance unconstitutional or invalid, the remainder of the ordinance shall remain
          in force and not be affected by such judgment.
      - id: 1.effective
        label: Art. 1, Effective Date
        page: 10
        marker: SEC [number missing]
        heading: EFFECTIVE DATE
        text: >-
          This ordinance shall be in force and effect from and after its adoption and publication.
          The above and foregoing ordinance was duly adopted by the Village of Prairie du Sac of the
          Village of Prairie du Sac on the 3 rd day of July, [year missing].
  - id: '2'
    label: Art. 2
    page: 11
    marker: 'ARTICLE 2:'
    heading: STORMWATER MANAGEMENT
    children:
      - id: 2.authority
        label: Art. 2, Authority
        page: 11
        marker: SEC [number missing]
        heading: AUTHORITY
        children:
          - id: 2.authority.1
            label: Art. 2, Authority, first (2)
            page: 11
            marker: (2)
            text: >-
              Ordinance Title 10, Chapter 9, Article 2 is adopted by the Village of Prairie du Sac
              under the authority granted by s [number missing], Wis. Stats. This ordinance supersedes
              all provisions of any ordinance previously enacted under 61.35, Wis. Stats., that relate
              to storm water management regulations. Except as otherwise specified in s [number missing]
              Wis. Stats., s [number missing] Wis. Stats., applies to this ordinance and to any amendments
              to this ordinance.
          - id: 2.authority.2
            label: Art. 2, Authority (2)
            page: 11
            marker: (2)
            text: >-
              The provisions of this ordinance are deemed not to limit any other lawful regulatory
              powers of the same governing body.
          - id: 2.authority.3
            label: Art. 2, Authority (3)
            page: 11
            marker: (3)
            text: >-
              The Village of Prairie du Sac hereby will administer and enforce the provisions of this
              ordinance.
          - id: 2.authority.5
            label: Art. 2, Authority (5)
            page: 11
            marker: (5)
            leads_in: true
            text: >-
              The requirements of this ordinance do not pre-empt more stringent erosion and sediment
              control requirements that may be imposed by any of the following:
            children:
              - id: 2.authority.5.a
                label: Art. 2, Authority (5)(a)
                page: 11
                marker: (a)
                restored: true
                text: >-
                  Wisconsin Department of Natural Resources administrative rules, permits or approvals
                  including those authorized under ss [number missing] and [number missing], Wis.
                  Stats.
              - id: 2.authority.5.b
                label: Art. 2, Authority (5)(b)
                page: 11
                marker: (b)
                restored: true
                text: >-
                  Targeted non-agricultural performance standards promulgated in rules by the Wisconsin
                  Department of Natural Resources under s. NR [number missing], Wis. Adm. Code.
      - id: 2.findings
        label: Art. 2, Findings of Fact
        page: 11
        marker: SEC [number missing]
        heading: FINDINGS OF FACT
        leads_in: true
        text: >-
          The Village of Prairie du Sac finds that uncontrolled, post-construction runoff has a significant
          impact upon water resources and the health, safety and general welfare of the community
          and diminishes the public enjoyment and use of natural resources. Specifically, uncontrolled
          postconstruction runoff can:
        children:
          - id: 2.findings.1
            label: Art. 2, Findings of Fact (1)
            page: 11
            marker: (1)
            text: >-
              Degrade physical stream habitat by increasing stream bank erosion, increasing streambed
              scour, diminishing groundwater recharge, diminishing stream base flows and increasing
              stream temperature.
          - id: 2.findings.2
            label: Art. 2, Findings of Fact (2)
            page: 11
            marker: (2)
            text: >-
              Diminish the capacity of lakes and streams to support fish, aquatic life, recreational
              and water supply uses by increasing pollutant loading of sediment, suspended solids,
              nutrients, heavy metals, bacteria, pathogens and other urban pollutants.
          - id: 2.findings.3
            label: Art. 2, Findings of Fact (3)
            page: 11
            marker: (3)
            text: >-
              Alter wetland communities by changing wetland hydrology and by increasing pollutant
              loads.
          - id: 2.findings.4
            label: Art. 2, Findings of Fact (4)
            page: 11
            marker: (4)
            text: Reduce the quality of groundwater by increasing pollutant loading.
          - id: 2.findings.5
            label: Art. 2, Findings of Fact (5)
            page: 11
            marker: (5)
            text: >-
              Threaten public health, safety, property and general welfare by overtaxing storm sewers,
              drainage ways, and other minor drainage facilities.
          - id: 2.findings.6
            label: Art. 2, Findings of Fact (6)
            page: 11
            marker: (6)
            text: >-
              Threaten public health, safety, property and general welfare by increasing major flood
              peaks and volumes.
          - id: 2.findings.7
            label: Art. 2, Findings of Fact (7)
            page: 11
            marker: (7)
            text: >-
              Undermine floodplain management efforts by increasing the incidence and levels of flooding.
      - id: 2.purpose
        label: Art. 2, Purpose and Intent
        page: 11
        marker: SEC [number missing]
        heading: PURPOSE AND INTENT
        children:
          - id: 2.purpose.1
            label: Art. 2, Purpose and Intent (1)
            page: 11
            marker: (1)
            heading: PURPOSE
            leads_in: true
            text: >-
              The general purpose of this ordinance is to establish long-term, postconstruction runoff
              management requirements that will diminish the threats to public health, safety, welfare
              and the aquatic environment. Specific purposes are to:
            children:
              - id: 2.purpose.1.a
                label: Art. 2, Purpose and Intent (1)(a)
                page: 11
                marker: (a)
                restored: true
                text: Further the maintenance of safe and healthful conditions.
              - id: 2.purpose.1.b
                label: Art. 2, Purpose and Intent (1)(b)
                page: 12
                marker: (b)
                restored: true
                text: >-
                  Prevent and control the adverse effects of stormwater; prevent and control soil
                  erosion; prevent and control water pollution; protect spawning grounds, fish and
                  aquatic life; control building sites, placement of structures and land uses; preserve
                  ground cover and scenic beauty; and promote sound economic growth.
              - id: 2.purpose.1.c
                label: Art. 2, Purpose and Intent (1)(c)
                page: 12
                marker: (c)
                restored: true
                text: >-
                  Control exceedance of the safe capacity of existing drainage facilities and receiving
                  water bodies; prevent undue channel erosion; control increases in the scouring and
                  transportation of particulate matter; and prevent conditions that endanger downstream
                  property.
          - id: 2.purpose.2
            label: Art. 2, Purpose and Intent (2)
            page: 12
            marker: (2)
            heading: INTENT
            text: >-
              It is the intent of the Village of Prairie du Sac that this ordinance regulates postconstruction
              stormwater discharges to waters of the state. This ordinance may be applied on a site-by-site
              basis. The Village of Prairie du Sac recognizes, however, that the preferred method
              of achieving the stormwater performance standards set forth in this ordinance is through
              the preparation and implementation of comprehensive, systemslevel stormwater management
              plans that cover hydrologic units, such as watersheds, on a municipal and regional scale.
              Such plans may prescribe regional stormwater devices, practices or systems, any of which
              may be designed to treat runoff from more than one site prior to discharge to waters
              of the state. Where such plans are in conformance with the performance standards developed
              under s [number missing], Wis. Stats., for regional stormwater management measures and
              have been approved by the Village of Prairie du Sac, it is the intent of this ordinance
              that the approved plan be used to identify postconstruction management measures acceptable
              for the community.
      - id: 2.applicability
        label: Art. 2, Applicability
        page: 12
        marker: SEC [number missing]
        heading: APPLICABILITY AND JURISDICTION
        children:
          - id: 2.applicability.1
            label: Art. 2, Applicability (1)
            page: 12
            marker: (1)
            heading: APPLICABILITY
            children:
              - id: 2.applicability.1.a
                label: Art. 2, Applicability (1)(a)
                page: 12
                marker: (a)
                restored: true
                leads_in: true
                text: >-
                  Where not otherwise limited by law, this ordinance applies to land development activity
                  that meets any of the following criteria:
                children:
                  - id: 2.applicability.1.a.1
                    label: Art. 2, Applicability (1)(a)1
                    page: 12
                    marker: '1.'
                    text: >-
                      Any development, including redevelopment and in-fill development, that results
                      in 20,000 square feet or more of land disturbing activity.
                  - id: 2.applicability.1.a.2
                    label: Art. 2, Applicability (1)(a)2
                    page: 12
                    marker: '2.'
                    text: >-
                      Any development, including redevelopment and in-fill development, that results
                      in the addition of 10,000 square feet or more of impervious area.
                  - id: 2.applicability.1.a.3
                    label: Art. 2, Applicability (1)(a)3
                    page: 12
                    marker: '3.'
                    text: A subdivision plat.
                  - id: 2.applicability.1.a.4
                    label: Art. 2, Applicability (1)(a)4
                    page: 12
                    marker: '4.'
                    text: A certified survey map intended for commercial or industrial use.
              - id: 2.applicability.1.b
                label: Art. 2, Applicability (1)(b)
                page: 12
                marker: (b)
                restored: true
                leads_in: true
                text: >-
                  A site that meets any of the criteria in this paragraph is exempt from the requirements
                  of this ordinance.
                children:
                  - id: 2.applicability.1.b.1
                    label: Art. 2, Applicability (1)(b)1
                    page: 12
                    marker: '1.'
                    restored: true
                    text: >-
                      A site with less than 10% connected imperviousness based on complete development
                      of the post-construction site, provided the cumulative area of all parking lots
                      and rooftops is less than one acre.
                  - id: 2.applicability.1.b.2
                    label: Art. 2, Applicability (1)(b)2
                    page: 12
                    marker: '2.'
                    restored: true
                    text: Nonpoint discharges from agricultural facilities and practices.
                  - id: 2.applicability.1.b.3
                    label: Art. 2, Applicability (1)(b)3
                    page: 12
                    marker: '3.'
                    restored: true
                    text: Nonpoint discharges from silviculture activities.
                  - id: 2.applicability.1.b.4
                    label: Art. 2, Applicability (1)(b)4
                    page: 12
                    marker: '4.'
                    restored: true
                    text: >-
                      Routine maintenance for project sites under 5 acres of land disturbance if performed
                      to maintain the original line and grade, hydraulic capacity or original purpose
                      of the facility.
                  - id: 2.applicability.1.b.5
                    label: Art. 2, Applicability (1)(b)5
                    page: 12
                    marker: '5.'
                    restored: true
                    text: >-
                      Underground utility construction such as water, sewer and fiberoptic lines.
                      This exemption does not apply to the construction of any above ground structures
                      associated with utility construction.
              - id: 2.applicability.1.c
                label: Art. 2, Applicability (1)(c)
                page: 12
                marker: (c)
                restored: true
                text: >-
                  Notwithstanding the applicability requirements in paragraph [letter missing], this
                  ordinance applies to land development activity of any size that, in the opinion
                  of the Village, is likely to result in runoff that exceeds the safe capacity of
                  the existing drainage facilities or receiving body of water, that causes undue channel
                  erosion, that increases water pollution by scouring or the transportation of particulate
                  matter or that endangers property or public safety.
          - id: 2.applicability.2
            label: Art. 2, Applicability (2)
            page: 13
            marker: (2)
            heading: JURISDICTION
            text: >-
              This ordinance applies to land disturbing construction activities on lands within the
              boundaries and jurisdiction of the Village of Prairie du Sac and its Extraterritorial
              Zoning Jurisdiction.
          - id: 2.applicability.3
            label: Art. 2, Applicability (3)
            page: 13
            marker: (3)
            heading: EXCLUSIONS
            text: >-
              This ordinance is not applicable to activities conducted by a state agency, as defined
              under s [number missing] (1), Wis. Stats., but also including the office of district
              attorney, which is subject to the state plan promulgated or a memorandum of understanding
              entered into under s [number missing] (2), Wis. Stats.
      - id: 2.definitions
        label: Art. 2, Definitions
        page: 13
        marker: SEC [number missing]
        heading: DEFINITIONS
        children:
          - id: 2.definitions.agricultural-facilities-and-practices
            label: Art. 2, Definitions (1), Agricultural facilities and practices
            page: 13
            marker: (1)
            terms:
              - Agricultural facilities and practices
            text: >-
              AGRICULTURAL FACILITIES AND PRACTICES has the meaning given in s [number missing], Wis.
              Stats.
          - id: 2.definitions.average-annual-rainfall
            label: Art. 2, Definitions (2), Average annual rainfall
            page: 13
            marker: (2)
            terms:
              - Average annual rainfall
            text: >-
              AVERAGE ANNUAL RAINFALL means a calendar year of precipitation, excluding snow, which
              is considered typical.
          - id: 2.definitions.best-management-practice
            label: Art. 2, Definitions (3), Best management practice
            page: 13
            marker: (3)
            terms:
              - Best management practice
              - BMP
            text: >-
              BEST MANAGEMENT PRACTICE or BMP means structural or non-structural measures, practices,
              techniques or devices employed to avoid or minimize sediment or pollutants carried in
              runoff to waters of the state.
          - id: 2.definitions.business-day
            label: Art. 2, Definitions (4), Business day
            page: 13
            marker: (4)
            terms:
              - Business day
            text: >-
              BUSINESS DAY means a day the office of the Village is routinely and customarily open
              for business.
          - id: 2.definitions.cease-and-desist-order
            label: Art. 2, Definitions (5), Cease and desist order
            page: 13
            marker: (5)
            terms:
              - Cease and desist order
            text: >-
              CEASE AND DESIST ORDER means a court-issued order to halt land disturbing construction
              activity that is being conducted without the required permit.
          - id: 2.definitions.combined-sewer-system
            label: Art. 2, Definitions (6), Combined sewer system
            page: 13
            marker: (6)
            terms:
              - Combined sewer system
            text: >-
              COMBINED SEWER SYSTEM means a system for conveying both sanitary sewage and stormwater
              runoff.
          - id: 2.definitions.connected-imperviousness
            label: Art. 2, Definitions (7), Connected imperviousness
            page: 13
            marker: (7)
            terms:
              - Connected imperviousness
            text: >-
              CONNECTED IMPERVIOUSNESS means an impervious surface that is directly connected to a
              separate storm sewer or water of the state via an impervious flow path.
          - id: 2.definitions.design-storm
            label: Art. 2, Definitions (8), Design storm
            page: 13
            marker: (8)
            terms:
              - Design storm
            text: >-
              DESIGN STORM means a hypothetical discrete rainstorm characterized by a specific duration,
              temporal distribution, rainfall intensity, return frequency, and total depth of rainfall.
          - id: 2.definitions.development
            label: Art. 2, Definitions (9), Development
            page: 13
            marker: (9)
            terms:
              - Development
            text: >-
              DEVELOPMENT means residential, commercial, industrial or institutional land uses and
              associated roads.
          - id: 2.definitions.director-of-public-works
            label: Art. 2, Definitions (10), Director of public works
            page: 13
            marker: (10)
            terms:
              - Director of public works
            text: >-
              DIRECTOR OF PUBLIC WORKS means the Village of Prairie du Sac Director of Public Works
              or designee.
          - id: 2.definitions.division-of-land
            label: Art. 2, Definitions (11), Division of land
            page: 13
            marker: (11)
            terms:
              - Division of land
            text: >-
              DIVISION OF LAND means either a division of a Lot, Parcel, or tract of land, or Replat
              of land by the Owner or the Owner s agent for any purpose including sale or development,
              as defined by Chapter 3, Subdivision Regulations.
          - id: 2.definitions.effective-infiltration-area
            label: Art. 2, Definitions (12), Effective infiltration area
            page: 13
            marker: (12)
            terms:
              - Effective infiltration area
            text: >-
              EFFECTIVE INFILTRATION AREA means the area of the infiltration system that is used to
              infiltrate runoff and does not include the area used for site access, berms or pretreatment.
          - id: 2.definitions.erosion
            label: Art. 2, Definitions (13), Erosion
            page: 13
            marker: (13)
            terms:
              - Erosion
            text: >-
              EROSION means the process by which the land s surface is worn away by the action of
              wind, water, ice or gravity.
          - id: 2.definitions.exceptional-resource-waters
            label: Art. 2, Definitions (14), Exceptional resource waters
            page: 13
            marker: (14)
            terms:
              - Exceptional resource waters
            text: >-
              EXCEPTIONAL RESOURCE WATERS means waters listed in s. NR [number missing], Wis. Adm.
              Code.
          - id: 2.definitions.extraterritorial-jurisdiction
            label: Art. 2, Definitions (15), Extraterritorial jurisdiction
            page: 13
            marker: (15)
            terms:
              - Extraterritorial jurisdiction
            text: >-
              EXTRATERRITORIAL JURISDICTION means the area outside of the Village of Prairie du Sac
              municipal limits in which the Village exercises joint zoning authority with the Town
              of Prairie du Sac, under extraterritorial zoning authority granted by Wisconsin Statutes
              as defined by Section [number missing] of the Village of Prairie du Sac Zoning Ordinance.
          - id: 2.definitions.final-stabilization
            label: Art. 2, Definitions (16), Final stabilization
            page: 14
            marker: (16)
            terms:
              - Final stabilization
            text: >-
              FINAL STABILIZATION means that all land disturbing construction activities at the construction
              site have been completed and that a uniform, perennial, vegetative cover has been established,
              with a density of at least 70% of the cover, for the unpaved areas and areas not covered
              by permanent structures, or employment of equivalent permanent stabilization measures.
          - id: 2.definitions.financial-guarantee
            label: Art. 2, Definitions (17), Financial guarantee
            page: 14
            marker: (17)
            terms:
              - Financial guarantee
            text: >-
              FINANCIAL GUARANTEE means a performance bond, maintenance bond, surety bond, irrevocable
              letter of credit, or similar guarantees submitted to the Village by the responsible
              party to assure that requirements of the ordinance are carried out in compliance with
              the stormwater management plan.
          - id: 2.definitions.governing-body
            label: Art. 2, Definitions (18), Governing body
            page: 14
            marker: (18)
            terms:
              - Governing body
            text: GOVERNING BODY means Village Board.
          - id: 2.definitions.impervious-surface
            label: Art. 2, Definitions (19), Impervious surface
            page: 14
            marker: (19)
            terms:
              - Impervious surface
            text: >-
              IMPERVIOUS SURFACE means an area that releases as runoff all or a large portion of the
              precipitation that falls on it, except for frozen soil. Rooftops, sidewalks, driveways,
              parking lots and streets are examples of areas that typically are impervious.
          - id: 2.definitions.in-fill-area
            label: Art. 2, Definitions (20), In-fill area
            page: 14
            marker: (20)
            terms:
              - In-fill area
            text: >-
              IN-FILL AREA means an undeveloped area of land located within existing development or
              which adjacent properties on at least three sides are developed or in public rights-ofway,
              as determined by the Village Engineer.
          - id: 2.definitions.infiltration
            label: Art. 2, Definitions (21), Infiltration
            page: 14
            marker: (21)
            terms:
              - Infiltration
            text: >-
              INFILTRATION means the entry of precipitation or runoff into or through the soil.
          - id: 2.definitions.infiltration-system
            label: Art. 2, Definitions (22), Infiltration system
            page: 14
            marker: (22)
            terms:
              - Infiltration system
            text: >-
              INFILTRATION SYSTEM means a device or practice such as a basin, trench, rain garden
              or swale designed specifically to encourage infiltration, but does not include natural
              infiltration in pervious surfaces such as lawns, redirecting of rooftop downspouts onto
              lawns or minimal infiltration from practices, such as swales or road side channels designed
              for conveyance and pollutant removal only.
          - id: 2.definitions.karst-feature
            label: Art. 2, Definitions (23), Karst feature
            page: 14
            marker: (23)
            terms:
              - Karst feature
            text: >-
              KARST FEATURE means an area or geologic feature subject to bedrock dissolution so that
              it is likely to provide a conduit to groundwater, and may include caves, enlarged fractures,
              mine features, exposed bedrock surfaces, sinkholes, springs, seeps or swallets.
          - id: 2.definitions.land-development-activity
            label: Art. 2, Definitions (24), Land development activity
            page: 14
            marker: (24)
            terms:
              - Land development activity
            text: >-
              LAND DEVELOPMENT ACTIVITY means any construction related activity that results in the
              addition or replacement of impervious surfaces such as rooftops, roads, parking lots,
              and other structures. Measurement of areas impacted by land development activity includes
              areas that are part of a larger common plan of development or sale where multiple separate
              and distinct land disturbing construction activities may be taking place at different
              times on different schedules but under one plan.
          - id: 2.definitions.land-disturbing-construction-activity
            label: Art. 2, Definitions (25), Land disturbing construction activity
            page: 14
            marker: (25)
            terms:
              - Land disturbing construction activity
            text: >-
              LAND DISTURBING CONSTRUCTION ACTIVITY means any man-made alteration of the land surface
              resulting in a change in the topography or existing vegetative or nonvegetative soil
              cover, that may result in runoff and lead to an increase in soil erosion and movement
              of sediment into waters of the state. Land disturbing construction activity includes
              clearing and grubbing, demolition, excavating, pit trench dewatering, filling and grading
              activities.
          - id: 2.definitions.maintenance-agreement
            label: Art. 2, Definitions (26), Maintenance agreement
            page: 14
            marker: (26)
            terms:
              - Maintenance agreement
            text: >-
              MAINTENANCE AGREEMENT means a legal document that provides for long-term maintenance
              of stormwater management practices.
          - id: 2.definitions.mep
            label: Art. 2, Definitions (27), MEP
            page: 14
            marker: (27)
            terms:
              - MEP
              - Maximum extent practicable
            text: >-
              MEP or MAXIMUM EXTENT PRACTICABLE means a level of implementing best management practices
              in order to achieve a performance standard specified in this ordinance which takes into
              account the best available technology, cost effectiveness and other competing issues
              such as human safety and welfare, endangered and threatened resources, historic properties
              and geographic features. MEP allows flexibility in the way to meet the performance standards
              and may vary based on the performance standard and site conditions.
          - id: 2.definitions.new-development
            label: Art. 2, Definitions (28), New development
            page: 14
            marker: (28)
            terms:
              - New development
            text: >-
              NEW DEVELOPMENT means development resulting from the conversion of previously undeveloped
              land or agricultural land uses.
          - id: 2.definitions.off-site
            label: Art. 2, Definitions (29), Off-site
            page: 14
            marker: (29)
            terms:
              - Off-site
            text: >-
              OFF-SITE means located outside the property boundary described in the permit application.
          - id: 2.definitions.on-site
            label: Art. 2, Definitions (30), On-site
            page: 14
            marker: (30)
            terms:
              - On-site
            text: >-
              ON-SITE means located within the property boundary described in the permit application.
          - id: 2.definitions.ordinary-high-water-mark
            label: Art. 2, Definitions (31), Ordinary high-water mark
            page: 14
            marker: (31)
            terms:
              - Ordinary high-water mark
            text: >-
              ORDINARY HIGH-WATER MARK has the meaning given in s. NR [number missing] (6), Wis. Adm.
              Code.
          - id: 2.definitions.outstanding-resource-waters
            label: Art. 2, Definitions (32), Outstanding resource waters
            page: 15
            marker: (32)
            terms:
              - Outstanding resource waters
            text: >-
              OUTSTANDING RESOURCE WATERS means waters listed in s. NR [number missing], Wis. Adm.
              Code.
          - id: 2.definitions.percent-fines
            label: Art. 2, Definitions (33), Percent fines
            page: 15
            marker: (33)
            terms:
              - Percent fines
            text: >-
              PERCENT FINES means the percentage of a given sample of soil, which passes through a
              # 200 sieve.
          - id: 2.definitions.performance-standard
            label: Art. 2, Definitions (34), Performance standard
            page: 15
            marker: (34)
            terms:
              - Performance standard
            text: >-
              PERFORMANCE STANDARD means a narrative or measurable number specifying the minimum acceptable
              outcome for a facility or practice.
          - id: 2.definitions.permit
            label: Art. 2, Definitions (35), Permit
            page: 15
            marker: (35)
            terms:
              - Permit
            text: >-
              PERMIT means a written authorization made by the Village to the applicant to conduct
              land disturbing construction activity or to discharge post-construction runoff to waters
              of the state.
          - id: 2.definitions.permit-administration-fee
            label: Art. 2, Definitions (36), Permit administration fee
            page: 15
            marker: (36)
            terms:
              - Permit administration fee
            text: >-
              PERMIT ADMINISTRATION FEE means a sum of money paid to the Village by the permit applicant
              for the purpose of recouping the expenses incurred by the authority in administering
              the permit.
          - id: 2.definitions.pervious-surface
            label: Art. 2, Definitions (37), Pervious surface
            page: 15
            marker: (37)
            terms:
              - Pervious surface
            text: >-
              PERVIOUS SURFACE means an area that releases as runoff a small portion of the precipitation
              that falls on it. Lawns, gardens, parks, forests or other similar vegetated areas are
              examples of surfaces that typically are pervious.
          - id: 2.definitions.pollutant
            label: Art. 2, Definitions (38), Pollutant
            page: 15
            marker: (38)
            terms:
              - Pollutant
            text: >-
              POLLUTANT has the meaning given in s [number missing] (13), Wis. Stats.
          - id: 2.definitions.pollution
            label: Art. 2, Definitions (39), Pollution
            page: 15
            marker: (39)
            terms:
              - Pollution
            text: >-
              POLLUTION has the meaning given in s [number missing] (10), Wis. Stats.
          - id: 2.definitions.post-construction-site
            label: Art. 2, Definitions (40), Post-construction site
            page: 15
            marker: (40)
            terms:
              - Post-construction site
            text: >-
              POST-CONSTRUCTION SITE means a construction site following the completion of land disturbing
              construction activity and final site stabilization.
          - id: 2.definitions.pre-development-condition
            label: Art. 2, Definitions (41), Pre-development condition
            page: 15
            marker: (41)
            terms:
              - Pre-development condition
            text: >-
              PRE-DEVELOPMENT CONDITION means the extent and distribution of land cover types present
              before the initiation of land disturbing construction activity, assuming that all land
              uses prior to development activity are managed in an environmentally sound manner.
          - id: 2.definitions.preventive-action-limit
            label: Art. 2, Definitions (42), Preventive action limit
            page: 15
            marker: (42)
            terms:
              - Preventive action limit
            text: >-
              PREVENTIVE ACTION LIMIT has the meaning given in s. NR [number missing] (17), Wis. Adm.
              Code.
          - id: 2.definitions.redevelopment
            label: Art. 2, Definitions (43), Redevelopment
            page: 15
            marker: (43)
            terms:
              - Redevelopment
            text: >-
              REDEVELOPMENT means areas where development is replacing older development in the determination
              of the Village.
          - id: 2.definitions.responsible-party
            label: Art. 2, Definitions (44), Responsible party
            page: 15
            marker: (44)
            terms:
              - Responsible party
            text: RESPONSIBLE PARTY means any entity holding fee title to the property.
          - id: 2.definitions.runoff
            label: Art. 2, Definitions (45), Runoff
            page: 15
            marker: (45)
            terms:
              - Runoff
            text: >-
              RUNOFF means stormwater or precipitation including rain, snow or ice melt or similar
              water that moves on the land surface via sheet or channelized flow.
          - id: 2.definitions.separate-storm-sewer
            label: Art. 2, Definitions (46), Separate storm sewer
            page: 15
            marker: (46)
            terms:
              - Separate storm sewer
            leads_in: true
            text: >-
              SEPARATE STORM SEWER means a conveyance or system of conveyances including roads with
              drainage systems, streets, catch basins, curbs, gutters, ditches, constructed channels
              or storm drains, which meets all of the following criteria:
            children:
              - id: 2.definitions.separate-storm-sewer.a
                label: Art. 2, Definitions (46), Separate storm sewer (a)
                page: 15
                marker: (a)
                restored: true
                text: Is designed or used for collecting water or conveying runoff.
              - id: 2.definitions.separate-storm-sewer.b
                label: Art. 2, Definitions (46), Separate storm sewer (b)
                page: 15
                marker: (b)
                restored: true
                text: Is not part of a combined sewer system.
              - id: 2.definitions.separate-storm-sewer.c
                label: Art. 2, Definitions (46), Separate storm sewer (c)
                page: 15
                marker: (c)
                restored: true
                text: Is not draining to a stormwater treatment device or system.
              - id: 2.definitions.separate-storm-sewer.d
                label: Art. 2, Definitions (46), Separate storm sewer (d)
                page: 15
                marker: (d)
                text: Discharges directly or indirectly to waters of the state.
          - id: 2.definitions.site
            label: Art. 2, Definitions (47), Site
            page: 15
            marker: (47)
            terms:
              - Site
            text: >-
              SITE means the entire area included in the legal description of the land on which the
              land disturbing construction activity occurred.
          - id: 2.definitions.stop-work-order
            label: Art. 2, Definitions (48), Stop work order
            page: 15
            marker: (48)
            terms:
              - Stop work order
            text: >-
              STOP WORK ORDER means an order issued by the Village which requires that all construction
              activity on the site be stopped.
          - id: 2.definitions.stormwater-management-plan
            label: Art. 2, Definitions (49), Stormwater management plan
            page: 15
            marker: (49)
            terms:
              - Stormwater management plan
            text: >-
              STORMWATER MANAGEMENT PLAN means a comprehensive plan designed to reduce the discharge
              of pollutants from stormwater after the site has under gone final stabilization following
              completion of the construction activity.
          - id: 2.definitions.stormwater-management-system-plan
            label: Art. 2, Definitions (50), Stormwater management system plan
            page: 15
            marker: (50)
            terms:
              - Stormwater management system plan
            text: >-
              STORMWATER MANAGEMENT SYSTEM PLAN is a comprehensive plan designed to reduce the discharge
              of runoff and pollutants from hydrologic units on a regional or municipal scale.
          - id: 2.definitions.technical-standard
            label: Art. 2, Definitions (51), Technical standard
            page: 15
            marker: (51)
            terms:
              - Technical standard
            text: >-
              TECHNICAL STANDARD means a document that specifies design, predicted performance and
              operation and maintenance specifications for a material, device or method.
          - id: 2.definitions.top-of-the-channel
            label: Art. 2, Definitions (52), Top of the channel
            page: 15
            marker: (52)
            terms:
              - Top of the channel
            text: >-
              TOP OF THE CHANNEL means an edge, or point on the landscape, landward from the ordinary
              high water mark of a surface water of the state, where the slope of the land begins
              to be less than 12% continually for at least 50 feet. If the slope of the land is 12%
              or less continually for the initial 50 feet, landward from the ordinary high water mark,
              the top of the channel is the ordinary high water mark.
          - id: 2.definitions.tr-55
            label: Art. 2, Definitions (53), TR-55
            page: 16
            marker: (53)
            terms:
              - TR-55
            text: >-
              TR-55 means the United States Department of Agriculture, Natural Resources Conservation
              Service (previously Soil Conservation Service), Urban Hydrology for Small Watersheds,
              Second Edition, Technical Release 55, June [year missing].
          - id: 2.definitions.type-ii-distribution
            label: Art. 2, Definitions (54), Type II distribution
            page: 16
            marker: (54)
            terms:
              - Type II distribution
            text: >-
              TYPE II DISTRIBUTION means a rainfall type curve as established in the United States
              Department of Agriculture, Soil Conservation Service, Technical Paper 149, published
              [year missing]. The Type II curve is applicable to all of Wisconsin and represents the
              most intense storm pattern.
          - id: 2.definitions.waters-of-the-state
            label: Art. 2, Definitions (55), Waters of the state
            page: 16
            marker: (55)
            terms:
              - Waters of the state
            text: >-
              WATERS OF THE STATE has the meaning given in s [number missing] (18), Wis. Stats.
      - id: 2.technical
        label: Art. 2, Technical Standards
        page: 16
        marker: SEC [number missing]
        heading: TECHNICAL STANDARDS AND DESIGN METHODS
        children:
          - id: 2.technical.1
            label: Art. 2, Technical Standards (1)
            page: 16
            marker: (1)
            restored: true
            heading: DESIGN CRITERIA, STANDARDS AND SPECIFICATIONS
            leads_in: true
            text: >-
              All drainage facilities and practices required to comply with this ordinance shall incorporate
              technical standards and design methods specified in the document Village of Prairie
              du Sac Erosion Control and Stormwater Management Requirements, maintained and periodically
              updated by the Village Engineer. Where not superceded by stricter requirements in Village
              of Prairie du Sac Erosion Control and Stormwater Management Requirements, the following
              standards are also incorporated by reference:
            children:
              - id: 2.technical.1.a
                label: Art. 2, Technical Standards (1)(a)
                page: 16
                marker: (a)
                restored: true
                text: >-
                  Applicable design criteria, standards and specifications identified in the Wisconsin
                  Construction Site Best Management Practice Handbook, WDNR Pub. WR-222, latest revision.
              - id: 2.technical.1.b
                label: Art. 2, Technical Standards (1)(b)
                page: 16
                marker: (b)
                restored: true
                text: >-
                  Other design guidance and technical standards identified or developed by the Wisconsin
                  Department of Natural Resources under subchapter V of chapter NR 151, Wis. Adm.
                  Code.
          - id: 2.technical.2
            label: Art. 2, Technical Standards (2)
            page: 16
            marker: (2)
            restored: true
            text: >-
              Other technical standards not identified or developed in sub. (1), may be used provided
              that the methods have been approved by the Village Engineer.
      - id: 2.performance
        label: Art. 2, Performance Standards
        page: 16
        marker: SEC [number missing]
        heading: PERFORMANCE STANDARDS
        children:
          - id: 2.performance.1
            label: Art. 2, Performance Standards (1)
            page: 16
            marker: (1)
            heading: RESPONSIBLE PARTY
            text: >-
              The entity holding fee title to the property shall be responsible for either developing
              and implementing a stormwater management plan, or causing such plan to be developed
              and implemented through contract or other agreement. This plan shall be developed in
              accordance with Section [number missing], which incorporates the requirements of this
              section.
          - id: 2.performance.2
            label: Art. 2, Performance Standards (2)
            page: 16
            marker: (2)
            heading: PLAN
            text: >-
              A written plan shall be developed in accordance with Section [number missing] and implemented
              for applicable land development activities.
          - id: 2.performance.3
            label: Art. 2, Performance Standards (3)
            page: 16
            marker: (3)
            heading: STORMWATER MANAGEMENT PERFORMANCE STANDARDS
            text: >-
              All drainage facilities and practices required to comply with this ordinance shall meet
              performance standards specified in the document Village of Prairie du Sac Erosion Control
              and Stormwater Management Requirements, maintained and periodically updated by the Village.
          - id: 2.performance.4
            label: Art. 2, Performance Standards (4)
            page: 16
            marker: (4)
            heading: LOCATION AND REGIONAL TREATMENT OPTION
            children:
              - id: 2.performance.4.a
                label: Art. 2, Performance Standards (4)(a)
                page: 16
                marker: (a)
                restored: true
                text: >-
                  Stormwater Management Facilities required to meet this ordinance may be located
                  on-site or off-site as part of a regional stormwater device, practice or system.
              - id: 2.performance.4.b
                label: Art. 2, Performance Standards (4)(b)
                page: 16
                marker: (b)
                restored: true
                leads_in: true
                text: >-
                  The Village may approve off-site management measures provided that all of the following
                  conditions are met:
                children:
                  - id: 2.performance.4.b.1
                    label: Art. 2, Performance Standards (4)(b)1
                    page: 16
                    marker: '1.'
                    text: >-
                      The Village determines that the post-construction runoff is covered by a stormwater
                      management system plan that is approved by the Village of Prairie du Sac and
                      that contains management requirements consistent with the purpose and intent
                      of this ordinance.
                  - id: 2.performance.4.b.2
                    label: Art. 2, Performance Standards (4)(b)2
                    page: 17
                    marker: '2.'
                    leads_in: true
                    text: 'The off-site facility meets all of the following conditions:'
                    children:
                      - id: 2.performance.4.b.2.a
                        label: Art. 2, Performance Standards (4)(b)2.a
                        page: 17
                        marker: a.
                        text: >-
                          The facility will be in place before the need for the facility arises as
                          a result of on-site construction activities.
                      - id: 2.performance.4.b.2.b
                        label: Art. 2, Performance Standards (4)(b)2.b
                        page: 17
                        marker: b.
                        text: >-
                          The facility is designed and adequately sized to provide a level of stormwater
                          control equal to or greater than that which would be afforded by on-site
                          practices meeting the performance standards of this ordinance.
                      - id: 2.performance.4.b.2.c
                        label: Art. 2, Performance Standards (4)(b)2.c
                        page: 17
                        marker: c.
                        text: >-
                          The facility has a legally obligated entity responsible for its long-term
                          operation and maintenance.
                      - id: 2.performance.4.b.2.d
                        label: Art. 2, Performance Standards (4)(b)2.d
                        page: 17
                        marker: d.
                        text: >-
                          Where a regional treatment option exists such that the Village may exempt
                          the applicant from all or part of the minimum on-site stormwater management
                          requirements, the applicant shall be required to pay a fee in an amount
                          determined in negotiation with the Village. In determining the fee for post-construction
                          runoff, the Village shall consider an equitable distribution of the cost
                          for land, engineering design, construction, and maintenance of the regional
                          treatment option.
          - id: 2.performance.5
            label: Art. 2, Performance Standards (5)
            page: 17
            marker: (5)
            heading: ALTERNATE REQUIREMENTS
            text: >-
              The Village may establish alternative stormwater management requirements to those set
              forth in Village of Prairie du Sac Erosion Control and Stormwater Management Requirements,
              if the Village determines that an added level of protection is needed for to address
              downstream stormwater management issues; or that extraordinary hardships or practical
              difficulties may result from strict compliance with these regulations. Exceptions or
              waivers to stormwater management requirements set forth in this ordinance and Village
              of Prairie du Sac Erosion Control and Stormwater Management Requirements shall be considered
              in accordance with Section [number missing].
      - id: 2.permitting
        label: Art. 2, Permitting
        page: 17
        marker: SEC [number missing]
        heading: PERMITTING REQUIREMENTS, PROCEDURES, AND FEES
        children:
          - id: 2.permitting.1
            label: Art. 2, Permitting (1)
            page: 17
            marker: (1)
            heading: PERMIT REQUIRED
            text: >-
              No responsible party may undertake a land disturbing construction activity without receiving
              a post-construction runoff permit from the Village prior to commencing the proposed
              activity.
          - id: 2.permitting.2
            label: Art. 2, Permitting (2)
            page: 17
            marker: (2)
            heading: PERMIT APPLICATION AND FEES
            text: >-
              Unless specifically excluded by this ordinance, any responsible party desiring a permit
              shall submit to the Village a permit application made on a form provided by the Village
              for that purpose.
            children:
              - id: 2.permitting.2.a
                label: Art. 2, Permitting (2)(a)
                page: 17
                marker: (a)
                restored: true
                text: >-
                  Unless otherwise excepted by this ordinance, a permit application must be accompanied
                  by a stormwater management plan, a maintenance agreement (where required) and, where
                  not otherwise covered by a developer s agreement, a non-refundable permit administration
                  fee. The permit administration fee, where applicable, shall be consistent with a
                  fee schedule maintained by the Village.
              - id: 2.permitting.2.b
                label: Art. 2, Permitting (2)(b)
                page: 17
                marker: (b)
                restored: true
                text: >-
                  The stormwater management plan shall be prepared to meet the requirements of Section
                  [number missing] and Section [number missing], the maintenance agreement shall be
                  prepared to meet the requirements of [number missing], the financial guarantee shall
                  meet the requirements of Section [number missing], and fees shall be those established
                  by the Village of Prairie du Sac as set forth in Section [number missing].
          - id: 2.permitting.3
            label: Art. 2, Permitting (3)
            page: 17
            marker: (3)
            heading: REVIEW AND APPROVAL OF PERMIT APPLICATION
            text: >-
              The Village shall review any permit application that is submitted with a stormwater
              management plan, maintenance agreement, and the required fee. The following approval
              procedure shall be used:
            children:
              - id: 2.permitting.3.a
                label: Art. 2, Permitting (3)(a)
                page: 18
                marker: (a)
                restored: true
                text: >-
                  The Village may request additional information if required for a complete application
                  within 15 business days of receipt of any permit application. Within 30 business
                  days of the receipt of a complete permit application, including all items as required
                  by sub. (2), the Village shall inform the applicant whether the application, plan
                  and maintenance agreement are approved or disapproved based on the requirements
                  of this ordinance. The 30 day review period begins once the Village has received
                  all information necessary for the review and deems the application is complete or
                  within 15 business days of receipt of the permit application if additional information
                  has not been requested.
              - id: 2.permitting.3.b
                label: Art. 2, Permitting (3)(b)
                page: 18
                marker: (b)
                restored: true
                text: >-
                  If the stormwater permit application, plan and maintenance agreement are approved,
                  or if an agreed upon payment of fees in lieu of stormwater management practices
                  is made, the Village shall issue the permit.
              - id: 2.permitting.3.c
                label: Art. 2, Permitting (3)(c)
                page: 18
                marker: (c)
                restored: true
                text: >-
                  If the stormwater permit application, plan or maintenance agreement is disapproved,
                  the Village shall detail in writing the reasons for disapproval.
              - id: 2.permitting.3.d
                label: Art. 2, Permitting (3)(d)
                page: 18
                marker: (d)
                text: >-
                  The Village may request additional information from the applicant. If additional
                  information is submitted, the Village shall have 10 business days from the date
                  the additional information is received to inform the applicant that the plan and
                  maintenance agreement are either approved or disapproved.
          - id: 2.permitting.4
            label: Art. 2, Permitting (4)
            page: 18
            marker: (4)
            heading: PERMIT REQUIREMENTS
            cut_short: true
            text: >-
              All permits issued under this ordinance shall be subject to the following conditions,
              and holders of permits issued under this ordinance shall be deemed to have accepted
              these conditions. The Village may suspend or revoke a permit for violation of a permit
              condition, following written notification of the responsible party. An action by the
              Village to suspend or revoke this permit may be appealed in accordance with Section
              [number missing].
            children:
              - id: 2.permitting.4.a
                label: Art. 2, Permitting (4)(a)
                page: 18
                marker: (a)
                restored: true
                text: >-
                  Compliance with this permit does not relieve the responsible party of the responsibility
                  to comply with other applicable federal, state, and local laws and regulations.
              - id: 2.permitting.4.b
                label: Art. 2, Permitting (4)(b)
                page: 18
                marker: (b)
                restored: true
                text: >-
                  The responsible party shall design and install all structural and non-structural
                  stormwater management measures in accordance with the approved stormwater management
                  plan and this permit.
              - id: 2.permitting.4.c
                label: Art. 2, Permitting (4)(c)
                page: 18
                marker: (c)
                restored: true
                text: >-
                  The responsible party shall notify the Village at least 2 business days before commencing
                  any work in conjunction with the stormwater management plan, and within 3 business
                  days upon completion of the stormwater management practices. If required as a special
                  condition under sub. (5), the responsible party shall make additional notification
                  according to a schedule set forth by the Village so that practice installations
                  can be inspected during construction.
              - id: 2.permitting.4.d
                label: Art. 2, Permitting (4)(d)
                page: 18
                marker: (d)
                text: >-
                  Practice installations required as part of this ordinance shall be certified "as
                  built" by a licensed professional engineer. Completed stormwater management practices
                  must pass a final inspection by the Village or its designee to determine if they
                  are in accordance with the approved stormwater management plan and ordinance. The
                  Village or its designee shall notify the responsible party in writing of any changes
                  required in such practices to bring them into compliance with the conditions of
                  this permit.
              - id: 2.permitting.4.e
                label: Art. 2, Permitting (4)(e)
                page: 18
                marker: (e)
                text: >-
                  The responsible party shall notify the Village of any significant proposed modifications
                  to an approved stormwater management plan. The Village may require that the proposed
                  modifications be submitted to it for approval prior to incorporation into the stormwater
                  management plan and execution by the responsible party.
              - id: 2.permitting.4.f
                label: Art. 2, Permitting (4)(f)
                page: 18
                marker: (f)
                text: >-
                  The responsible party shall maintain all stormwater management practices in accordance
                  with the stormwater management plan until the practices either become the responsibility
                  of the Village of Prairie du Sac, or are transferred to subsequent private owners
                  as specified in the approved maintenance agreement.
          - id: 2.permitting.5
            label: Art. 2, Permitting (5)
            page: 2
            marker: (5)
            heading: Permit Conditions
            missing: true
          - id: 2.permitting.6
            label: Art. 2, Permitting (6)
            page: 2
            marker: (6)
            heading: Permit Duration
            missing: true
      - id: 2.plan
        label: Art. 2, Stormwater Management Plan
        page: 2
        heading: Stormwater Management Plan
        missing: true
        children:
          - id: 2.plan.1
            label: Art. 2, Stormwater Management Plan (1)
            page: 2
            marker: (1)
            heading: Plan Requirements
            missing: true
          - id: 2.plan.2
            label: Art. 2, Stormwater Management Plan (2)
            page: 2
            marker: (2)
            heading: Alternate Requirements
            missing: true
      - id: 2.maintenance
        label: Art. 2, Maintenance Agreement
        page: 2
        heading: Maintenance Agreement
        missing: true
        children:
          - id: 2.maintenance.1
            label: Art. 2, Maintenance Agreement (1)
            page: 2
            marker: (1)
            heading: Maintenance Agreement Required
            missing: true
          - id: 2.maintenance.2
            label: Art. 2, Maintenance Agreement (2)
            page: 2
            marker: (2)
            heading: Agreement Provisions
            missing: true
      - id: 2.guarantee
        label: Art. 2, Financial Guarantee
        page: 2
        heading: Financial Guarantee
        missing: true
        children:
          - id: 2.guarantee.1
            label: Art. 2, Financial Guarantee (1)
            page: 2
            marker: (1)
            heading: Establishment of the Guarantee
            missing: true
          - id: 2.guarantee.2
            label: Art. 2, Financial Guarantee (2)
            page: 2
            marker: (2)
            heading: Conditions for Release
            missing: true
      - id: 2.fees
        label: Art. 2, Fee Schedule
        page: 2
        heading: Fee Schedule
        missing: true
      - id: 2.impact-fees
        label: Art. 2, Impact Fees
        page: 2
        heading: Impact Fees
        missing: true
      - id: 2.waivers
        label: Art. 2, Exemptions and Waivers
        page: 2
        heading: Exemptions and Waivers
        missing: true
        children:
          - id: 2.waivers.1
            label: Art. 2, Exemptions and Waivers (1)
            page: 2
            marker: (1)
            heading: General
            missing: true
          - id: 2.waivers.2
            label: Art. 2, Exemptions and Waivers (2)
            page: 2
            marker: (2)
            heading: Conditions
            missing: true
          - id: 2.waivers.3
            label: Art. 2, Exemptions and Waivers (3)
            page: 2
            marker: (3)
            heading: Procedures
            missing: true
      - id: 2.enforcement
        label: Art. 2, Enforcement
        page: 2
        heading: Enforcement
        missing: true
      - id: 2.appeals
        label: Art. 2, Appeals
        page: 2
        heading: Appeals
        missing: true
        children:
          - id: 2.appeals.1
            label: Art. 2, Appeals (1)
            page: 2
            marker: (1)
            heading: Board of Appeals or Adjustment
            missing: true
          - id: 2.appeals.2
            label: Art. 2, Appeals (2)
            page: 2
            marker: (2)
            heading: Who May Appeal
            missing: true
      - id: 2.severability
        label: Art. 2, Severability
        page: 2
        heading: Severability
        missing: true
      - id: 2.effective
        label: Art. 2, Effective Date
        page: 2
        heading: Effective Date
        missing: true
