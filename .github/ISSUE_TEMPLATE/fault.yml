name: Something is wrong
description: A dive, an item or the start-up does not go as the docs say.
body:
  - type: textarea
    attributes:
      label: What did you do, what happened, and what did you expect?
    validations:
      required: true
  - type: input
    attributes:
      label: Versions
      description: Of this resource, your framework and your inventory, and the server build.
    validations:
      required: true
  - type: textarea
    attributes:
      label: The output of "divegear show <id>"
      description: Run it in the server console for the player concerned, before they disconnect.
      render: text
  - type: textarea
    attributes:
      label: The output of "/divegear check"
      description: Run it in the game, with gear on, where the fault happens. Copy it from the F8 console.
      render: text
  - type: textarea
    attributes:
      label: Your config.jsonc, and the output of "divegear config"
      render: text
