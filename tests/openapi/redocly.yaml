# Redocly's recommended rules, with every warning an error.
extends: [recommended-strict]
telemetry: off
rules:
  no-invalid-media-type-examples: { severity: error, allowAdditionalProperties: true }
  no-invalid-parameter-examples: error
  # The project states no licence.
  info-license: off
  # Probes and pages take no input that could be wrong.
  operation-4xx-response: off
  # A 405 belongs to no operation, so nothing can refer to its response.
  no-unused-components: off
