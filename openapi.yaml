openapi: 3.1.0

info:
  title: tempter
  version: 1.0.0
  summary: Can a dog walk from S to the door D of a grid maze in exactly t steps?
  description: |
    The dog moves one cell up, down, left or right at each step. It never waits, and never enters
    a cell twice (HDU 1010, "Tempter of the Bone").

    - `HEAD` works wherever `GET` does, and `OPTIONS` answers CORS preflights.
    - An unknown path gets `NotFound`, and a wrong method `MethodNotAllowed`. A `GET` that is sent
      with a body can be refused for it as a `POST` would be.
    - A query parameter with a bad value, or given twice, is an error. An unknown one is a warning.
    - Reasons, error codes and warning codes are open sets, and replies may gain members. Be ready
      for ones that are not listed here.
    - Examples that share a name belong to one exchange.

servers:
  - url: .
    description: The server that this document came from.

security: []

tags:
  - { name: mazes, description: The answers. }
  - { name: service, description: Probes and metrics. }
  - { name: pages, description: The playground and this document. }

paths:
  /solve:
    post:
      operationId: solve
      tags: [mazes]
      summary: Decide whether a walk of exactly t steps exists
      description: |
        The body decides its own format, whatever its `Content-Type`. One JSON case gets one
        result. A JSON array, or judge text even of one case, gets `results`. One bad case refuses
        the whole request. Closing the connection cancels the search.
      parameters:
        - $ref: "#/components/parameters/timeout_ms"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/lang"
        - $ref: "#/components/parameters/path"
        - $ref: "#/components/parameters/echo"
        - $ref: "#/components/parameters/strict"
        - $ref: "#/components/parameters/X-Request-Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/Case"
                - { type: array, items: { $ref: "#/components/schemas/Case" } }
            examples:
              one:
                value: { "n": 3, m: 4, t: 5, grid: ["S...", "XX.X", "...D"] }
              batch:
                summary: The three forms of a grid
                value:
                  - { id: rows, t: 2, grid: ["S.", "XD"] }
                  - { id: cells, t: 3, grid: [["S", "."], ["X", "D"]] }
                  - { id: 3, t: 2, grid: "SX\nXD" }
              path:
                value: { t: 2, grid: ["S.", "XD"] }
              warning:
                value: { t: 1, grid: ["SD"], name: corridor }
              noDoor:
                value: [{ t: 1, grid: ["SD"] }, { t: 1, grid: ["S."] }]
          text/plain:
            schema: { $ref: "#/components/schemas/JudgeText" }
            examples:
              judge: { $ref: "#/components/examples/TwoCases" }
              chinese: { $ref: "#/components/examples/TwoCases" }
              echo: { value: "2 2 2\nS.\nXD\n0 0 0\n" }
              strict: { value: "1 2 1\nSD\n0 0 0\n" }
              shortRow: { $ref: "#/components/examples/ShortRow" }
              brokenJson: { $ref: "#/components/examples/BrokenJson" }
      responses:
        "200":
          description: An answer for each case. Running out of time gives `unknown`, never `no`.
          headers:
            Server-Timing: { $ref: "#/components/headers/Server-Timing" }
            Tempter-Warnings: { $ref: "#/components/headers/Tempter-Warnings" }
            X-Request-Id: { $ref: "#/components/headers/X-Request-Id" }
          content:
            application/json:
              schema:
                oneOf:
                  - $ref: "#/components/schemas/SingleResult"
                  - $ref: "#/components/schemas/ResultBatch"
              examples:
                one:
                  value: { answer: "yes", moves: RRDDR, elapsed_us: 0.4 }
                batch:
                  value:
                    results:
                      - { id: rows, answer: "yes", moves: RD, elapsed_us: 0.3 }
                      - { id: cells, answer: "no", reason: parity, elapsed_us: 0.1 }
                      - { id: 3, answer: "no", reason: unreachable, elapsed_us: 0.1 }
                    elapsed_us: 0.5
                path:
                  value: { answer: "yes", moves: RD, path: [[0, 0], [0, 1], [1, 1]], elapsed_us: 0.3 }
                echo:
                  value:
                    results:
                      - answer: "yes"
                        moves: RD
                        elapsed_us: 0.3
                        input: { "n": 2, m: 2, t: 2, grid: ["S.", "XD"], line: 1 }
                    elapsed_us: 0.3
                warning:
                  value:
                    answer: "yes"
                    moves: R
                    elapsed_us: 0.2
                    warnings:
                      - code: unknown_key
                        case: 1
                        pointer: /name
                        detail: 'case 1, /name: ignored the unknown key "name"'
            text/plain:
              schema:
                description: The judge's output, a line a case.
                type: string
                pattern: "^((YES|NO|UNKNOWN|是|否|未知)\\n)*$"
              examples:
                judge: { value: "YES\nNO\n" }
                chinese: { value: "是\n否\n" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "408": { $ref: "#/components/responses/RequestTimeout" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/InvalidInput" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /lengths:
    post:
      operationId: lengths
      tags: [mazes]
      summary: Decide every t at once
      description: |
        Takes the bodies that `/solve` takes, and batches in the same way. Any `t` is ignored, and
        JSON may leave it out. `lang` and `path` are accepted, and change nothing.
      parameters:
        - $ref: "#/components/parameters/timeout_ms"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/echo"
        - $ref: "#/components/parameters/strict"
        - $ref: "#/components/parameters/X-Request-Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/Maze"
                - { type: array, items: { $ref: "#/components/schemas/Maze" } }
            examples:
              one:
                value: { grid: [".X.X", "..S.", "....", "DX.X"] }
              batch:
                value: [{ grid: ["S.", "D."] }, { grid: ["SXD"] }]
          text/plain:
            schema: { $ref: "#/components/schemas/JudgeText" }
            examples:
              judge: { $ref: "#/components/examples/TwoCases" }
              shortRow: { $ref: "#/components/examples/ShortRow" }
              brokenJson: { $ref: "#/components/examples/BrokenJson" }
      responses:
        "200":
          description: What was proved of each maze in the time allowed.
          headers:
            Server-Timing: { $ref: "#/components/headers/Server-Timing" }
            Tempter-Warnings: { $ref: "#/components/headers/Tempter-Warnings" }
            X-Request-Id: { $ref: "#/components/headers/X-Request-Id" }
          content:
            application/json:
              schema:
                oneOf:
                  - $ref: "#/components/schemas/SingleLengths"
                  - $ref: "#/components/schemas/LengthsBatch"
              examples:
                one:
                  value: { shortest: 4, longest: 8, feasible: [4, 6, 8], undecided: [], complete: true, elapsed_us: 2.1 }
                batch:
                  value:
                    results:
                      - { shortest: 1, longest: 3, feasible: [1, 3], undecided: [], complete: true, elapsed_us: 0.9 }
                      - { shortest: null, longest: null, feasible: [], undecided: [], complete: true, elapsed_us: 0.2 }
                    elapsed_us: 1.1
            text/plain:
              schema:
                description: |
                  A line a case: the feasible lengths, among them each undecided one as `12?`, or
                  `-` if there are none.
                type: string
                pattern: "^((-|\\d+( \\d+\\??)*)\\n)*$"
              examples:
                judge: { value: "5\n2\n" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "408": { $ref: "#/components/responses/RequestTimeout" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/InvalidInput" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /healthz:
    get:
      operationId: health
      tags: [service]
      summary: Check that the server is alive
      responses:
        "200":
          description: It is, even while it drains.
          content:
            application/json:
              schema:
                type: object
                required: [status, version]
                properties:
                  status: { type: string, const: ok }
                  version: { type: string }
              examples:
                alive: { value: { status: ok, version: 1.0.0 } }

  /readyz:
    get:
      operationId: ready
      tags: [service]
      summary: Check that the server wants requests
      responses:
        "200":
          description: It does.
          content:
            application/json:
              schema:
                type: object
                required: [status]
                properties:
                  status: { type: string, const: ready }
              examples:
                ready: { value: { status: ready } }
        "503": { $ref: "#/components/responses/Unavailable" }

  /metrics:
    get:
      operationId: metrics
      tags: [service]
      summary: Read the metrics
      responses:
        "200":
          description: Prometheus's text format. docs/operations.md lists the series.
          content: { text/plain: { schema: { type: string } } }

  /openapi.yaml:
    get:
      operationId: openapi
      tags: [pages]
      summary: Read this document
      responses:
        "200":
          description: The description of the running version.
          headers: { ETag: { $ref: "#/components/headers/ETag" } }
          content: { application/yaml: { schema: { type: string } } }
        "304": { $ref: "#/components/responses/NotModified" }

  /:
    get:
      operationId: playground
      tags: [pages]
      summary: Open the playground
      responses:
        "200":
          description: The page.
          headers: { ETag: { $ref: "#/components/headers/ETag" } }
          content: { text/html: { schema: { type: string } } }
        "304": { $ref: "#/components/responses/NotModified" }

  /assets/{name}:
    get:
      operationId: asset
      tags: [pages]
      summary: Load one of the playground's files
      parameters:
        - name: name
          in: path
          required: true
          description: The names may change in any version.
          schema: { type: string }
      responses:
        "200":
          description: The file.
          headers: { ETag: { $ref: "#/components/headers/ETag" } }
          content:
            text/javascript: { schema: { type: string } }
            text/css: { schema: { type: string } }
            image/svg+xml: { schema: { type: string } }
        "304": { $ref: "#/components/responses/NotModified" }
        "404": { $ref: "#/components/responses/NotFound" }

components:
  parameters:
    timeout_ms:
      name: timeout_ms
      in: query
      description: |
        Milliseconds for the whole request, queueing included. A larger value than the server's
        maximum, 30,000, is cut to that. An operator can change the default and the maximum.
      schema: { type: integer, minimum: 1, default: 2000 }
      examples:
        one: { value: 5000 }
    format:
      name: format
      in: query
      description: Without it, text is sent only if `Accept` ranks `text/plain` above JSON.
      schema: { type: string, enum: [json, text] }
      examples:
        judge: { value: text }
        chinese: { value: text }
    lang:
      name: lang
      in: query
      description: The language of text output.
      schema: { type: string, enum: [en, zh], default: en }
      examples:
        chinese: { value: zh }
    path:
      name: path
      in: query
      description: Adds `path` to each yes.
      schema: { type: boolean, default: false }
      examples:
        path: { value: true }
    echo:
      name: echo
      in: query
      description: Adds `input`, the case as it was read, to each result.
      schema: { type: boolean, default: false }
      examples:
        echo: { value: true }
    strict:
      name: strict
      in: query
      description: Enforces the judge's limits (1 < n, m < 7 and 0 < t < 50) and its exact layout.
      schema: { type: boolean, default: false }
      examples:
        strict: { value: true }
    X-Request-Id:
      name: X-Request-Id
      in: header
      description: |
        Names the request in the reply and the log. It is replaced unless it has 1 to 128 letters,
        digits or `-_.:/+=@`.
      schema: { type: string }

  headers:
    ETag:
      description: Send it back in `If-None-Match` to get a 304 while the file is unchanged.
      required: true
      schema: { type: string }
    Server-Timing:
      description: Milliseconds spent waiting for a worker, and solving.
      required: true
      schema: { type: string, pattern: "^queue;dur=[\\d.]+, solve;dur=[\\d.]+$" }
    Tempter-Warnings:
      description: With text output, the number of warnings if there are any. JSON output lists them.
      schema: { type: integer, minimum: 1 }
    X-Request-Id:
      description: The caller's id, or one made up. Every reply has it.
      required: true
      schema: { type: string }

  examples:
    TwoCases:
      value: "3 4 5\nS...\n.X.X\n...D\n2 2 3\nS.\n.D\n0 0 0\n"
    ShortRow:
      value: "3 4 5\nS...\n.X.\n...D\n0 0 0\n"
    BrokenJson:
      value: '{"t": 1, "grid": ["SD"],}'

  responses:
    NotModified:
      description: The file still has the `ETag` given in `If-None-Match`.
    BadRequest:
      description: Broken JSON, a bad value in the query, or length headers that conflict.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            brokenJson:
              value:
                title: Invalid JSON
                status: 400
                code: invalid_json
                line: 1
                column: 25
                detail: 'line 1: invalid JSON: expected a key in straight double quotes, found "}"'
    NotFound:
      description: There is nothing at this path.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    MethodNotAllowed:
      description: The path takes other methods.
      headers:
        Allow: { description: The methods that it takes., required: true, schema: { type: string } }
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    RequestTimeout:
      description: The request took too long to arrive.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    TooLarge:
      description: Over the server's limits, by default 4 MiB and 50,000 cases, or too much for its memory.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    UnsupportedMediaType:
      description: A multipart or compressed body. Send the bytes as they are.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    InvalidInput:
      description: Any other fault in the body, with its place.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            shortRow:
              value:
                title: Invalid maze
                status: 422
                code: row_length
                case: 1
                line: 3
                column: 4
                detail: "case 1, line 3: expected 4 cells, found 3"
            noDoor:
              value:
                title: Invalid maze
                status: 422
                code: missing_door
                case: 2
                pointer: /1/grid
                detail: "case 2, /1/grid: the maze has no D, the door"
            strict:
              value:
                title: Outside the judge's limits
                status: 422
                code: strict_limits
                case: 1
                line: 1
                column: 1
                detail: "case 1, line 1: n, the number of rows, is 1, but the judge allows 2 to 6"
    InternalError:
      description: A fault in the server, such as a walk that failed its replay.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Unavailable:
      description: The server is full or shutting down. The same request may be sent again.
      headers:
        Retry-After: { description: Seconds to wait., required: true, schema: { type: integer, minimum: 1 } }
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }

  schemas:
    Side: { type: integer, minimum: 1, maximum: 64 }
    Steps: { type: integer, minimum: 0, maximum: 2147483647 }
    Ordinal: { type: integer, minimum: 1 }
    Row: { type: string, pattern: "^[.XSD]{1,64}$" }
    Id:
      description: Any label for a case, of up to 1,024 bytes. Its result repeats it.
      type: [string, integer]
    Elapsed:
      description: Microseconds spent solving, by the monotonic clock.
      type: number
      minimum: 0

    Grid:
      description: Equally long rows of `.` (open), `X` (wall), one `S` (the dog) and one `D` (the door).
      oneOf:
        - { title: Rows, type: array, minItems: 1, maxItems: 64, items: { $ref: "#/components/schemas/Row" } }
        - title: Cells
          type: array
          minItems: 1
          maxItems: 64
          items: { type: array, minItems: 1, maxItems: 64, items: { type: string, pattern: "^[.XSD]$" } }
        - { title: Lines, type: string }
    Maze:
      description: |
        `n` rows by `m` columns, which must match the grid if given. This is the form to send; the
        server also reads the looser ones in docs/input.md.
      type: object
      required: [grid]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        "n": { $ref: "#/components/schemas/Side" }
        m: { $ref: "#/components/schemas/Side" }
        t: { $ref: "#/components/schemas/Steps" }
        grid: { $ref: "#/components/schemas/Grid" }
    Case:
      description: A maze and `t`, the number of steps.
      allOf:
        - $ref: "#/components/schemas/Maze"
        - { type: object, required: [t], properties: { t: { $ref: "#/components/schemas/Steps" } } }
    JudgeText:
      description: |
        Any number of cases, each a line `n m t` and then n rows, ended by `0 0 0`. docs/input.md
        gives the variations that are read.
      type: string

    Outcome:
      description: What every result has.
      type: object
      required: [elapsed_us]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        elapsed_us: { $ref: "#/components/schemas/Elapsed" }
        input: { $ref: "#/components/schemas/Input" }
    Input:
      description: With `echo=true`, the case as it was read.
      type: object
      required: ["n", m, grid]
      properties:
        "n": { $ref: "#/components/schemas/Side" }
        m: { $ref: "#/components/schemas/Side" }
        t: { $ref: "#/components/schemas/Steps", description: Absent if the case gave none. }
        grid: { type: array, items: { $ref: "#/components/schemas/Row" } }
        line: { $ref: "#/components/schemas/Ordinal", description: "For judge text, the line of the case's header." }
    Warned:
      type: object
      properties:
        warnings:
          description: Present only if some input was skipped or reinterpreted.
          type: array
          minItems: 1
          items: { $ref: "#/components/schemas/Warning" }

    YesResult:
      allOf:
        - $ref: "#/components/schemas/Outcome"
        - type: object
          required: [answer, moves]
          properties:
            answer: { type: string, const: "yes" }
            moves:
              description: A letter for each of the t steps. The server has replayed them.
              type: string
              pattern: "^[UDLR]+$"
            path:
              description: With `path=true`, the t + 1 cells as `[row, column]`, from 0.
              type: array
              items: { type: array, minItems: 2, maxItems: 2, items: { type: integer, minimum: 0, maximum: 63 } }
    NoResult:
      allOf:
        - $ref: "#/components/schemas/Outcome"
        - type: object
          required: [answer, reason]
          properties:
            answer: { type: string, const: "no" }
            reason: { $ref: "#/components/schemas/NoReason" }
    UnknownResult:
      allOf:
        - $ref: "#/components/schemas/Outcome"
        - type: object
          required: [answer, reason]
          properties:
            answer: { type: string, const: unknown }
            reason: { $ref: "#/components/schemas/StopReason" }
    Result:
      oneOf:
        - $ref: "#/components/schemas/YesResult"
        - $ref: "#/components/schemas/NoResult"
        - $ref: "#/components/schemas/UnknownResult"
    SingleResult:
      allOf: [{ $ref: "#/components/schemas/Result" }, { $ref: "#/components/schemas/Warned" }]
    ResultBatch:
      allOf:
        - $ref: "#/components/schemas/Warned"
        - type: object
          required: [results, elapsed_us]
          properties:
            results: { description: In the order of the cases., type: array, items: { $ref: "#/components/schemas/Result" } }
            elapsed_us: { $ref: "#/components/schemas/Elapsed" }

    Lengths:
      description: A length in neither list is proved impossible.
      allOf:
        - $ref: "#/components/schemas/Outcome"
        - type: object
          required: [shortest, longest, feasible, undecided, complete]
          properties:
            shortest: { description: "Null if, and only if, the door is out of reach.", type: [integer, "null"], minimum: 1 }
            longest: { description: The longest walk found. Null when `shortest` is., type: [integer, "null"], minimum: 1 }
            feasible: { description: In rising order., type: array, items: { $ref: "#/components/schemas/Steps" } }
            undecided: { description: In rising order., type: array, items: { $ref: "#/components/schemas/Steps" } }
            complete: { description: Whether `undecided` is empty., type: boolean }
            reason: { $ref: "#/components/schemas/StopReason", description: Present when `complete` is false. }
    SingleLengths:
      allOf: [{ $ref: "#/components/schemas/Lengths" }, { $ref: "#/components/schemas/Warned" }]
    LengthsBatch:
      allOf:
        - $ref: "#/components/schemas/Warned"
        - type: object
          required: [results, elapsed_us]
          properties:
            results: { description: In the order of the cases., type: array, items: { $ref: "#/components/schemas/Lengths" } }
            elapsed_us: { $ref: "#/components/schemas/Elapsed" }

    Remark:
      description: What errors and warnings share. Text is located by line and column, and a JSON value by pointer.
      type: object
      required: [detail]
      properties:
        detail: { description: A sentence for people. Its wording may change., type: string }
        case: { $ref: "#/components/schemas/Ordinal" }
        line: { $ref: "#/components/schemas/Ordinal" }
        column: { $ref: "#/components/schemas/Ordinal", description: Counted in characters. }
        pointer: { description: A JSON Pointer into the body., type: string }
    Problem:
      description: An error, as in RFC 9457.
      allOf:
        - $ref: "#/components/schemas/Remark"
        - type: object
          required: [title, status, code]
          properties:
            title: { type: string }
            status: { type: integer, minimum: 400, maximum: 599 }
            code: { $ref: "#/components/schemas/ErrorCode" }
    Warning:
      allOf:
        - $ref: "#/components/schemas/Remark"
        - { type: object, required: [code], properties: { code: { $ref: "#/components/schemas/WarningCode" } } }

    # Each open set is the values of this version, or any other string.
    NoReason:
      description: |
        The first that applies. An open set.
        - `unreachable`: walls cut the door off.
        - `too_short`: t is under the shortest walk.
        - `parity`: every walk is odd and t is even, or the reverse.
        - `too_long`: t is over a proved upper bound.
        - `no_path`: ruled out by search, or by another exact method.
      anyOf:
        - { type: string, enum: [unreachable, too_short, parity, too_long, no_path] }
        - type: string
    StopReason:
      description: Why the search stopped early. An open set.
      anyOf:
        - { type: string, enum: [time_limit, shutdown] }
        - type: string
    ErrorCode:
      description: An open set. docs/input.md explains each code.
      anyOf:
        - { title: "400", type: string, enum: [bad_query, conflicting_length, invalid_json] }
        - { title: "404", type: string, enum: [not_found] }
        - { title: "405", type: string, enum: [method_not_allowed] }
        - { title: "408", type: string, enum: [request_timeout] }
        - { title: "413", type: string, enum: [body_too_large, too_many_cases] }
        - { title: "415", type: string, enum: [unsupported_media_type] }
        - title: "422"
          type: string
          enum: [no_cases, bad_encoding, not_integer, out_of_range, bad_character, row_length,
            missing_row, extra_row, missing_start, missing_door, duplicate_start, duplicate_door,
            strict_limits, strict_layout, missing_header, bad_header, case_in_comment,
            json_too_complex, wrong_type, missing_key, duplicate_key]
        - { title: "500", type: string, enum: [internal_error] }
        - { title: "503", type: string, enum: [queue_full, overloaded, draining, out_of_memory] }
        - type: string
    WarningCode:
      description: An open set. docs/input.md explains each code.
      anyOf:
        - type: string
          enum: [unknown_parameter, unknown_key, skipped_text, after_terminator, cut_by_count,
            replaced_character, ignored_punctuation, loose_json, more_warnings]
        - type: string
