# What an applicant or permit holder must do, by stage. Model-written; names in braces are in figures.yaml.
erosion:
  - {stage: apply, clause: 1.permitting.2, text: "The application, which also lets the Village enter the site to review the plan."}
  - {stage: apply, clause: 1.plan.1, text: "An erosion and sediment control plan, drawn to the Village's Requirements document."}
  - {stage: apply, clause: 1.fees, text: "The application fee, from the schedule at Village Hall."}
  - {stage: apply, clause: 1.permitting.4, text: "A surety bond or irrevocable letter of credit, if the Village asks for one."}
  - {stage: before, clause: 1.permitting.5.a, text: "Notify the Village {erosion_start_days} before any ground is disturbed."}
  - {stage: before, clause: 1.permitting.5.d, text: "Install every control (BMP) in the approved plan."}
  - {stage: before, clause: 1.permitting.5.b, text: "Notify the Village within {erosion_completion_days} after each control is installed."}
  - {stage: during, clause: 1.permitting.5.g, text: "Inspect the controls every week, and within {rain_hours} after each rain of {rain_depth} or more that causes runoff. Make repairs and log each inspection."}
  - {stage: during, clause: 1.permitting.5.e, text: "Maintain the controls and the drainage systems in the plan."}
  - {stage: during, clause: 1.permitting.5.f, text: "Repair erosion damage next door, clear sediment from downstream culverts and sewers, and log the repairs."}
  - {stage: during, clause: 1.permitting.5.c, text: "Get the Village's permission in writing before changing the plan."}
  - {stage: during, clause: 1.permitting.5.h, text: "Keep a copy of the plan at the site, and let the Village in to inspect."}
  - {stage: closeout, clause: 1.permitting.8, text: "Keep the controls maintained until final stabilization."}
  - {stage: closeout, clause: 1.definitions.final-stabilization, text: "Finish all digging and establish uniform perennial cover of at least {cover_percent}, or equivalent permanent measures."}
stormwater:
  - {stage: apply, clause: 2.permitting.2, text: "The application, on the Village's form."}
  - {stage: apply, clause: 2.permitting.2.a, text: "A stormwater management plan."}
  - {stage: apply, clause: 2.permitting.2.a, text: "A maintenance agreement, where required."}
  - {stage: apply, clause: 2.permitting.2.a, text: "The non-refundable permit administration fee, unless a developer's agreement covers it."}
  - {stage: apply, clause: 2.permitting.2.b, text: "Any financial guarantee. Its terms are missing from our copy."}
  - {stage: before, clause: 2.permitting.4.c, text: "Notify the Village at least {stormwater_start_days} before starting."}
  - {stage: during, clause: 2.permitting.4.b, text: "Build every stormwater measure as the approved plan shows it."}
  - {stage: during, clause: 2.permitting.4.e, text: "Notify the Village of any significant proposed change to the plan."}
  - {stage: during, clause: 2.permitting.4.a, text: "Keep to all other federal, state and local laws."}
  - {stage: closeout, clause: 2.permitting.4.d, text: "Have a licensed professional engineer certify the practices as built, and pass the Village's final inspection."}
  - {stage: closeout, clause: 2.permitting.4.c, text: "Notify the Village within {stormwater_completion_days} of completing the practices."}
  - {stage: closeout, clause: 2.permitting.4.f, text: "Maintain the practices until the Village or later owners take them over under the maintenance agreement."}
