# Lists that people ask for whole. Model-written; names in braces are in figures.yaml.
#   needs   a message asks for the list with a word from each of these lines
#   allows  and may hold these words too; any other word makes it some other question
#   spare   unless it is one of this many, or of one in a message that says "list"
#   of      the clause that holds the list; a part with no items is in the missing pages
deadlines:
  needs: [deadlines timeframes timelines limits every frames periods clocks, deadline deadlines timeframes timelines time clocks periods]
  allows: key due limit put puts impose imposes give gives meet
  kind: determination
  parts:
    - article: 1
      lead: "The deadlines in Article 1 (erosion control):"
      items:
        - {party: village, clause: 1.permitting.3.a, text: "Village asks for missing items: {erosion_info_days} from receipt"}
        - {party: village, clause: 1.permitting.3.a, text: "Village decides: {erosion_decision_days} from a complete application"}
        - {party: village, clause: 1.permitting.3.d, text: "Village decides after more information: {erosion_more_info_days}"}
        - {party: applicant, clause: 1.permitting.5.a, text: "Notice before starting: {erosion_start_days}"}
        - {party: applicant, clause: 1.permitting.5.b, text: "Notice after installing controls: {erosion_completion_days}"}
        - party: applicant
          clause: 1.permitting.5.g
          text: "Inspections: weekly, and within {rain_hours} of a rain of {rain_depth} or more that causes runoff"
        - party: applicant
          clause: 1.permitting.7
          text: "Permit term: {permit_days}, or the building permit's if longer; extensions up to {extension_days}"
        - {party: applicant, clause: 1.waivers.3, text: "Waiver petition: when the development is filed"}
      note: The text gives no deadline for an appeal, so ask Village Hall at once if you want one.
    - article: 2
      lead: "The deadlines in Article 2 (stormwater):"
      items:
        - {party: village, clause: 2.permitting.3.a, text: "Village asks for missing items: {stormwater_info_days} from receipt"}
        - {party: village, clause: 2.permitting.3.a, text: "Village decides: {stormwater_decision_days} from a complete application"}
        - {party: village, clause: 2.permitting.3.d, text: "Village decides after more information: {stormwater_more_info_days}"}
        - {party: applicant, clause: 2.permitting.4.c, text: "Notice before starting: at least {stormwater_start_days}"}
        - {party: applicant, clause: 2.permitting.4.c, text: "Notice after completing the practices: {stormwater_completion_days}"}
      note: The stormwater permit's term, and any later deadline of Article 2, are missing from our copy.

exemptions:
  needs: [exemptions exempt exempts exempted exclusions, exemptions exempts exclusions list everything activities kinds types who projects]
  allows: projects work things
  kind: determination
  parts:
    - article: 1
      of: 1.applicability.1.b
      lead: "Article 1 (erosion control) exempts:"
      items:
        - {clause: 1.applicability.1.b.1, text: Building construction that the state regulates under SPS 320 to 325 or 361 to 366}
        - {clause: 1.applicability.1.b.2, text: Projects that federal law exempts from an NPDES discharge permit}
        - {clause: 1.applicability.1.b.3, text: Nonpoint runoff from agriculture}
        - {clause: 1.applicability.1.b.4, text: Nonpoint runoff from silviculture (forestry)}
        - clause: 1.applicability.1.b.5
          text: Routine maintenance under {erosion_maintenance_area} that keeps the original line and grade, capacity or purpose
        - {clause: 1.applicability.3, text: Work by a state agency}
      note: &any_size The Village may still regulate a site of any size that it thinks risky.
    - article: 2
      of: 2.applicability.1.b
      lead: "Article 2 (stormwater) exempts:"
      items:
        - clause: 2.applicability.1.b.1
          text: >-
            A site with less than {connected_percent} connected imperviousness, if its parking lots and
            rooftops total less than {roofs_and_parking}
        - {clause: 2.applicability.1.b.2, text: Nonpoint runoff from agriculture}
        - {clause: 2.applicability.1.b.3, text: Nonpoint runoff from silviculture (forestry)}
        - clause: 2.applicability.1.b.4
          text: Routine maintenance under {stormwater_maintenance_area} that keeps the original line and grade, capacity or purpose
        - {clause: 2.applicability.1.b.5, text: "Underground utility construction, but not its above ground structures"}
        - {clause: 2.applicability.3, text: Work by a state agency}
      note: *any_size

triggers:
  needs: [triggers thresholds criteria, triggers thresholds applicability]
  allows: size
  kind: determination
  parts:
    - article: 1
      lead: "Article 1 (erosion control) has one trigger:"
      items:
        - {clause: 1.applicability.1.a, text: "{erosion_area} or more of land disturbed"}
      note: Article 1 does not say "or more"; we read its figure as a minimum.
    - article: 2
      of: 2.applicability.1.a
      lead: "Any one of these triggers Article 2 (stormwater):"
      items:
        - {clause: 2.applicability.1.a.1, text: "{stormwater_area} or more of land disturbed"}
        - {clause: 2.applicability.1.a.2, text: "{stormwater_impervious} or more of impervious area added"}
        - {clause: 2.applicability.1.a.3, text: A subdivision plat}
        - {clause: 2.applicability.1.a.4, text: A certified survey map for commercial or industrial use}
      note: An exemption may still apply, and the Village may regulate a site of any size that it thinks risky.

engineer:
  needs:
    - engineer engineers
    - village
    - >-
      decide decides decided decisions determine determines leave leaves left role duties responsibilities
      responsible powers authority discretion job list everything approve approves approvals approval call calls involved
  allows: things items matters assign assigns assigned gives given make makes get gets where belong belongs reserved falls fall kinds weigh sign off when needs
  spare: 1
  parts:
    - lead: "The ordinance leaves three things to the Village Engineer:"
      items:
        - clause: 1.technical.2
          text: Approving methods and technical standards that it does not list, under both articles
        - {clause: 2.definitions.in-fill-area, text: Determining what is an in-fill area}
        - clause: 1.technical.1
          text: Maintaining the Village's Erosion Control and Stormwater Management Requirements
      note: Its other decisions are given to "the Village". The missing pages of Article 2 may name more.

waiver-conditions:
  needs: [waiver waivers exception, conditions criteria findings tests requirements factors]
  allows: met meet granting grant granted getting make required needed find before qualify
  parts:
    - article: 1
      of: 1.waivers.1
      lead: "For an erosion control waiver, the Village must find all five:"
      items:
        - {clause: 1.waivers.1.a, text: "No harm to public safety, health or welfare, or to other property"}
        - {clause: 1.waivers.1.b, text: Conditions unique to the property}
        - {clause: 1.waivers.1.c, text: "A particular hardship to the owner, not a mere inconvenience"}
        - {clause: 1.waivers.1.d, text: No material change to a regional stormwater management plan}
        - {clause: 1.waivers.1.e, text: No violation of state or federal laws or permits}
      note: Ask in a written petition, when you file the development with the Village.
    - article: 2
      of: 2.waivers
      lead: The conditions for a stormwater waiver are missing from our copy, so ask Village Hall for them.

plan-amendments:
  needs: [amend amended amending amendment amendments revised updated, situations cases circumstances reasons triggers list times]
  allows: plan when where require requires required needs trigger
  parts:
    - article: 1
      of: 1.plan.2
      lead: "The erosion control plan must be amended if any of these happens:"
      items:
        - clause: 1.plan.2.a
          text: >-
            A change in design, construction, operation or maintenance could reasonably release pollutants,
            and the plan does not address it
        - {clause: 1.plan.2.b, text: The plan's measures fail to reduce the impact of polluted runoff}
        - {clause: 1.plan.2.c, text: The Village notifies you that changes are needed}
      note: Get the Village's permission in writing before you make the change.
    - article: 2
      of: 2.plan
      lead: The section on the stormwater management plan is missing from our copy, so ask Village Hall for it.

stop-work-grounds:
  needs: [stop tag, grounds reasons situations cases circumstances triggers]
  allows: work order orders red post posting posted issue issuing issued when where may
  kind: determination
  parts:
    - article: 1
      of: 1.enforcement.1
      lead: "Under the erosion control rules, the Village may post a stop-work order if:"
      items:
        - {clause: 1.enforcement.1.a, text: Regulated work is being done without a permit}
        - {clause: 1.enforcement.1.b, text: The erosion control plan is not being carried out in good faith}
        - {clause: 1.enforcement.1.c, text: The permit's conditions are not being met}
    - &no_enforcement
      article: 2
      of: 2.enforcement
      lead: Article 2's section on enforcement is missing from our copy, so ask Village Hall for it.

remedies:
  needs: [enforcement enforce remedies, list remedies tools options powers steps ways actions]
  allows: available use take
  kind: determination
  parts:
    - article: 1
      lead: "To enforce the erosion control rules, the Village may:"
      items:
        - {clause: 1.enforcement.1, text: Post a stop-work order}
        - {clause: 1.enforcement.2, text: Revoke the permit}
        - {clause: 1.enforcement.3, text: Ask a court for a cease and desist order}
        - {clause: 1.enforcement.5, text: "Do the work itself and bill for it, on the tax roll if unpaid"}
        - clause: 1.enforcement.6
          text: Seek a forfeiture of {forfeiture_min} to {forfeiture_max} for each violation and each day, plus costs
        - {clause: 1.enforcement.7, text: "Ask a court for an injunction, with no earlier step"}
    - *no_enforcement

permit-requirements:
  needs: [permit, requirements conditions obligations duties things, list every enumerate things 6 8, requirements conditions obligations duties holder]
  allows: holder standard
  kind: determination
  parts:
    - article: 1
      of: 1.permitting.5
      lead: "Every erosion control permit requires the responsible party to:"
      items:
        - {clause: 1.permitting.5.a, text: "Notify the Village {erosion_start_days} before starting"}
        - {clause: 1.permitting.5.b, text: "Notify it within {erosion_completion_days} after installing controls (BMPs)"}
        - {clause: 1.permitting.5.c, text: Get written permission before changing the plan}
        - {clause: 1.permitting.5.d, text: Install every control in the plan}
        - {clause: 1.permitting.5.e, text: Maintain the controls and drainage systems}
        - {clause: 1.permitting.5.f, text: "Repair erosion damage, log it, and remove downstream sediment"}
        - clause: 1.permitting.5.g
          text: Inspect weekly and within {rain_hours} of a rain of {rain_depth} or more that causes runoff, and keep a log
        - {clause: 1.permitting.5.h, text: "Let the Village in, and keep a copy of the plan at the site"}
    - article: 2
      of: 2.permitting.4
      lead: "Every stormwater permit requires the responsible party to:"
      items:
        - {clause: 2.permitting.4.a, text: "Comply with other federal, state and local laws"}
        - {clause: 2.permitting.4.b, text: Design and install the measures as the approved plan shows}
        - clause: 2.permitting.4.c
          text: Notify the Village at least {stormwater_start_days} before starting, and within {stormwater_completion_days} of finishing
        - {clause: 2.permitting.4.d, text: "Have a licensed engineer certify the work as built, and pass a final inspection"}
        - {clause: 2.permitting.4.e, text: Report significant changes to the plan beforehand}
        - {clause: 2.permitting.4.f, text: Maintain the practices until the Village or later owners take them over}
      note: Our copy ends in the list of stormwater conditions, so there may be more.

off-site-conditions:
  needs: [off offsite regional, conditions criteria requirements]
  allows: site facility treatment pond basin using use approve approving approval met meet option
  parts:
    - of: 2.performance.4.b
      lead: "The Village may approve off-site stormwater treatment if all of these hold:"
      items:
        - {clause: 2.performance.4.b.1, text: A stormwater management system plan approved by the Village covers the runoff}
        - {clause: 2.performance.4.b.2.a, text: The facility is in place before it is needed}
        - {clause: 2.performance.4.b.2.b, text: It gives at least the control that on-site practices would}
        - {clause: 2.performance.4.b.2.c, text: An entity is legally obligated to operate and maintain it}
        - {clause: 2.performance.4.b.2.d, text: An applicant excused from on-site requirements pays a negotiated fee}

differences:
  parts:
    - lead: >-
        Article 1 controls erosion during construction; Article 2 manages stormwater runoff after it. Each
        has its own permit.
      items:
        - {clause: 1.applicability.1.a, text: "Article 1 applies from {erosion_area} disturbed."}
        - clause: 2.applicability.1.a
          text: >-
            Article 2 applies from {stormwater_area} disturbed or {stormwater_impervious} of added impervious
            area, and to subdivision plats and commercial or industrial survey maps.
        - {clause: 1.applicability.1.b, text: Only Article 1 exempts state-regulated buildings.}
        - {clause: 2.applicability.1.b, text: Only Article 2 exempts underground utilities and sites with little connected imperviousness.}
        - {clause: 2.permitting.4.d, text: Article 2 adds an engineer's as-built certification and long-term maintenance.}
      note: Article 2's sections on permit duration, waivers, enforcement and appeals are missing from our copy.
