openapi: 3.1.0
info:
  description: A referee and scorer for recorded card games. Post a record, and get back every illegal
    play, explained, and the scores. Only a record that can't be read is an error.
  title: Cardref
  version: 0.1.0
paths:
  /v1/verdicts:
    post:
      operationId: create_verdict
      summary: Referee and score one record
      responses:
        '200':
          description: Referee and score one record
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Verdict'
              example:
                id: 0123456789abcdef0123456789abcdef
                game: pik-dame
                players:
                - Anna
                - Ben
                - Cleo
                - Dev
                options:
                  queen_returns: true
                  card_values: {}
                  revoke_penalty: 0
                  hands: null
                  hands_each: null
                  target: null
                meta: null
                valid: false
                ruling: Were Dev's and Anna's cards in trick 6 written the wrong way round? Then every
                  play is legal. The scores would change. As it is written, the record has 1 play in doubt.
                  Ben wins with 53.
                summary: Ask the table one question first. As it is written, the record has 1 play in
                  doubt. Ben wins with 53.
                unchecked: []
                findings:
                - code: must_follow_suit
                  kind: illegal
                  message: 'Hand 1: Were Dev''s and Anna''s cards in trick 6 written the wrong way round?
                    Then every play is legal. The scores would change. As it is written: Ben didn''t follow
                    clubs in trick 6, but held 7♣ and Q♣.'
                  summary: Ben didn't follow clubs in trick 6, but held 7♣ and Q♣.
                  rule: A player must follow suit if they can.
                  proof: Ben played 9♦, and still held 7♣ (played in trick 8) and Q♣ (played in trick
                    7).
                  assumption: The cards are taken to be written in the order of play.
                  params:
                    player: Ben
                    card: 9D
                    trick: 6
                    legal:
                    - 7C
                    - QC
                    held:
                    - card: 7C
                      trick: 8
                    - card: QC
                      trick: 7
                    lead: club
                    rule: follow_suit
                    caveat:
                      assumes: order
                      leaders: []
                  hand: 1
                  trick: 6
                  move: 24
                  player: Ben
                  card: 9D
                  legal:
                  - 7C
                  - QC
                  pointer: /hands/0/tricks/5
                  doubtful: true
                  doubt:
                    cause: slip
                    question: Were Dev's and Anna's cards in trick 6 written the wrong way round? Then
                      every play is legal. The scores would change.
                    accusation: 'Hand 1: Ben didn''t follow clubs in trick 6, but held 7♣ and Q♣.'
                    repair: swap-22
                    repair_hand: 1
                hands:
                - number: 1
                  players:
                  - Anna
                  - Ben
                  - Cleo
                  - Dev
                  dealer: Dev
                  trump: null
                  status: complete
                  evidence: plays
                  points:
                    Anna: -26
                    Ben: 53
                    Cleo: 24
                    Dev: 16
                  scores:
                    Anna: -26
                    Ben: 53
                    Cleo: 24
                    Dev: 16
                  adjustments: []
                  totals:
                    Anna: -26
                    Ben: 53
                    Cleo: 24
                    Dev: 16
                  teams: null
                  next: null
                  meta: null
                  breakdown:
                  - code: cards_captured
                    player: Anna
                    points: 24
                    cards:
                    - 10H
                    - 10C
                    - KC
                    message: Anna captured 10♥ (10), 10♣ (10), K♣ (4).
                  - code: queen_returned
                    player: Anna
                    points: -50
                    cards:
                    - QS
                    message: Q♠ (-50) went back to Anna in trick 2, as A♠ was played after her.
                  - code: cards_captured
                    player: Ben
                    points: 53
                    cards:
                    - 10S
                    - JS
                    - AS
                    - AH
                    - 10D
                    - KD
                    - JC
                    - QC
                    message: Ben captured 10♠ (10), J♠ (2), A♠ (11), A♥ (11), 10♦ (10), K♦ (4), J♣ (2),
                      Q♣ (3).
                  - code: cards_captured
                    player: Cleo
                    points: 24
                    cards:
                    - KS
                    - JH
                    - QH
                    - KH
                    - AC
                    message: Cleo captured K♠ (4), J♥ (2), Q♥ (3), K♥ (4), A♣ (11).
                  - code: cards_captured
                    player: Dev
                    points: 16
                    cards:
                    - JD
                    - QD
                    - AD
                    message: Dev captured J♦ (2), Q♦ (3), A♦ (11).
                  tricks:
                  - leader: Anna
                    cards:
                    - JH
                    - QH
                    - KH
                    - 7H
                    players:
                    - Anna
                    - Ben
                    - Cleo
                    - Dev
                    winner: Cleo
                  - leader: Cleo
                    cards:
                    - 9S
                    - 10S
                    - QS
                    - AS
                    players:
                    - Cleo
                    - Dev
                    - Anna
                    - Ben
                    winner: Ben
                    transfer:
                      card: QS
                      to: Anna
                  - leader: Ben
                    cards:
                    - JD
                    - QD
                    - AD
                    - 8D
                    players:
                    - Ben
                    - Cleo
                    - Dev
                    - Anna
                    winner: Dev
                  - leader: Dev
                    cards:
                    - 7D
                    - 10D
                    - KD
                    - 8H
                    players:
                    - Dev
                    - Anna
                    - Ben
                    - Cleo
                    winner: Ben
                  - leader: Ben
                    cards:
                    - 7S
                    - KS
                    - 8S
                    - AC
                    players:
                    - Ben
                    - Cleo
                    - Dev
                    - Anna
                    winner: Cleo
                  - leader: Cleo
                    cards:
                    - 10C
                    - 9C
                    - KC
                    - 9D
                    players:
                    - Cleo
                    - Dev
                    - Anna
                    - Ben
                    winner: Anna
                  - leader: Anna
                    cards:
                    - JC
                    - QC
                    - AH
                    - JS
                    players:
                    - Anna
                    - Ben
                    - Cleo
                    - Dev
                    winner: Ben
                  - leader: Ben
                    cards:
                    - 7C
                    - 10H
                    - 9H
                    - 8C
                    players:
                    - Ben
                    - Cleo
                    - Dev
                    - Anna
                    winner: Anna
                  repairs:
                  - id: swap-22
                    kind: swap
                    message: Were Dev's and Anna's cards in trick 6 written the wrong way round? Then
                      every play is legal. The scores would change.
                    hand:
                      dealer: Dev
                      tricks:
                      - JH QH KH 7H
                      - 9S 10S QS AS
                      - JD QD AD 8D
                      - 7D 10D KD 8H
                      - 7S KS 8S AC
                      - 10C KC 9C 9D
                      - JC QC AH JS
                      - 7C 10H 9H 8C
                    scores:
                      Anna: -32
                      Ben: 35
                      Cleo: 24
                      Dev: 40
                opening_totals:
                  Anna: 0
                  Ben: 0
                  Cleo: 0
                  Dev: 0
                totals:
                  Anna: -26
                  Ben: 53
                  Cleo: 24
                  Dev: 16
                standings:
                - rank: 1
                  player: Ben
                  total: 53
                - rank: 2
                  player: Cleo
                  total: 24
                - rank: 3
                  player: Dev
                  total: 16
                - rank: 4
                  player: Anna
                  total: -26
                finished: true
                ended: false
                winners:
                - Ben
          headers:
            X-Cache:
              description: hit or miss.
              schema:
                type: string
            Content-Location:
              description: Where to get the verdict again, if it was stored.
              schema:
                type: string
            Expires:
              description: When the verdict expires, if it was stored.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - name: game
        in: query
        description: The game, for a file that doesn't name it.
        schema:
          type: string
        example: pik-dame
      - name: options
        in: query
        description: House rules, written as in a log, for a file that doesn't give them.
        schema:
          type: string
        example: hands 4
      - name: players
        in: query
        description: Names in order of play, for a file that doesn't list them.
        schema:
          type: string
      - name: figures
        in: query
        description: What the numbers in the players' columns are, for a score sheet that doesn't say.
        schema:
          type: string
          enum:
          - points
          - scores
          - totals
      - name: answer
        in: query
        description: The `answer` of one choice of a question about the file. Repeat it for each question.
        schema:
          type: array
          items:
            type: string
      - name: options_for
        in: query
        description: The game that the options are for. A record of another game is read without them.
        schema:
          type: string
        example: pik-dame
      - name: match
        in: query
        description: The match to read, if the file has several, counted from 1.
        schema:
          type: integer
      - name: detail
        in: query
        description: summary leaves out tricks, turns, breakdown and repairs. replay adds what a viewer
          needs.
        schema:
          type: string
          enum:
          - full
          - summary
          - replay
      - name: store
        in: query
        description: false neither reads nor writes the cache.
        schema:
          type: boolean
      - name: remarks
        in: query
        description: true shows the file's own text in a replay's link.
        schema:
          type: boolean
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - {}
      - apiKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Record'
            examples:
              chinese-ten:
                value:
                  game: chinese-ten
                  players:
                  - Anna
                  - Ben
                  hands:
                  - dealer: Ben
                    layout: 6H 2C 7D QS
                    moves: 8Sx2C 3Cx7D 5S KS 9C 2S QHxQS 8Hx2S 6S 3H 9H KCxKS 8D 5Hx5S 2Dx8D 10S 3D ADx9C
                      2H 7Cx3D 5C 9D 10Dx10S 8Cx2H 4Cx6H KH JD 5Dx5C 3S JHxJD 4Hx6S ASx9D 7Hx3H 10H 10Cx10H
                      6C JS 6D 7Sx3S 4Dx6D 4S QC AHx9H AC KDxKH 9SxAC QDxQC JCxJS
              etori:
                value:
                  game: etori
                  players:
                  - Anna
                  - Ben
                  - Cleo
                  - Dev
                  hands:
                  - dealer: Dev
                    leader: Cleo
                    tricks:
                    - AC 8C JC 9C
                    - 8D 10D 5D JD
                    - 8H QH 9H 4H
                    - 4C 7C 5C 10S
                    - KS 8S 3S 3C
                    - 6C 4S AH QC
                    - 7H 5H JH 3H
                    - 6S 9S 6H 2S
                    - 4D 6D 9D 7D
                    - AS QS AD KC
                    - 2D 3D KD 2H
                    - KH 7S 5S 10H
                    - 2C 10C JS QD
              kaali-teeri:
                value:
                  game: kaali-teeri
                  players:
                  - Anna
                  - Ben
                  - Cleo
                  - Dev
                  hands:
                  - dealer: Dev
                    bids: 150 155 pass pass 165 pass pass pass
                    trump: C
                    called:
                    - 9D
                    tricks:
                    - 6S 4S 5S JS
                    - 10S AS 2S QS
                    - KH 10H AH 8H
                    - 7C 3S 6C JC
                    - AC 4C 3C QC
                    - 9S 9C KC 10C
                    - 3D 9D 10D 2D
                    - 5C 3H JD 2C
                    - 2H QH 7H 9H
                    - 7S KD 8C 8S
                    - 5D 4D 4H AD
                    - 7D 8D JH KS
                    - 6D 5H 6H QD
              kakeya-toranpu:
                value:
                  game: kakeya-toranpu
                  players:
                  - Anna
                  - Ben
                  - Cleo
                  - Dev
                  hands:
                  - dealer: Dev
                    leader: Cleo
                    tricks:
                    - 9C 4C 10C 2C
                    - 6C 3C KC QC
                    - 7C JC AC AH
                    - 2H QH JH KH
                    - 7S 9S 6S 10S
                    - 4S 2S 5C KS
                    - 5S JS 4D 8S
                    - 10H 3H 5H 7H
                    - 8C 6D JD 8D
                    - 5D 9D 3D 7D
                    - QD AS AD 10D
                    - 8H 3S 4H 6H
                    - 2D QS KD 9H
              pik-dame:
                value:
                  game: pik-dame
                  players:
                  - Anna
                  - Ben
                  - Cleo
                  - Dev
                  hands:
                  - dealer: Dev
                    tricks:
                    - JH QH KH 7H
                    - 9S 10S QS AS
                    - JD QD AD 8D
                    - 7D 10D KD 8H
                    - 7S KS 8S AC
                    - 10C 9C KC 9D
                    - JC QC AH JS
                    - 7C 10H 9H 8C
              two-ten-jack:
                value:
                  game: two-ten-jack
                  players:
                  - Anna
                  - Ben
                  hands:
                  - dealer: Ben
                    deal:
                      Anna: JS 7S 4S 3S 6H 4C
                      Ben: KS 5S 10C QD 3D 2D
                    tricks:
                    - JS 5S
                    - 4C 10C
                    - 2C 6H
                    - 6S KS
                    - AH 8H
                    - 2S QS
                    - 8S 10S
                    - 10D 8D
                    - 9D KD
                    - 3C 3H
                    - 7D AS
                    - 8C 6C
                    - 6D 5D
                    - 7C AC
                    - QH 10H
                    - 4D JD
                    - KH 9H
                    - JC 9S
                    - KC 4H
                    - AD 5H
                    - 5C 2H
                    - QD 4S
                    - 3D 7S
                    - JH QC
                    - 2D 9C
                    - 7H 3S
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: string
                  format: binary
          text/plain:
            schema:
              type: string
            example: 'Game: Pik Dame

              Players: Anna, Ben, Cleo, Dev


              Hand 1

              Dealer: Dev

              1. JH QH KH 7H

              2. 9S 10S QS AS

              3. JD QD AD 8D

              4. 7D 10D KD 8H

              5. 7S KS 8S AC

              6. 10C 9C KC 9D

              7. JC QC AH JS

              8. 7C 10H 9H 8C

              '
          text/csv:
            schema:
              type: string
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema:
              type: string
              format: binary
          application/vnd.oasis.opendocument.spreadsheet:
            schema:
              type: string
              format: binary
          application/vnd.ms-excel:
            schema:
              type: string
              format: binary
  /v1/verdicts/{id}:
    get:
      operationId: get_verdict
      summary: A verdict, while it is cached
      responses:
        '200':
          description: A verdict, while it is cached
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Verdict'
          headers:
            X-Cache:
              description: hit or miss.
              schema:
                type: string
            Content-Location:
              description: Where to get the verdict again, if it was stored.
              schema:
                type: string
            Expires:
              description: When the verdict expires, if it was stored.
              schema:
                type: string
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - name: id
        in: path
        description: The verdict's id, which is a secret.
        schema:
          type: string
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
  /v1/verdicts/{id}/pin:
    put:
      operationId: pin_verdict
      summary: Keep a verdict until it expires, however full the cache gets
      responses:
        '200':
          description: Keep a verdict until it expires, however full the cache gets
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pin'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - name: id
        in: path
        description: The verdict's id, which is a secret.
        schema:
          type: string
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
  /v1/texts:
    post:
      operationId: create_text
      summary: A file's text, for someone to edit
      responses:
        '200':
          description: A file's text, for someone to edit
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FileText'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - name: answer
        in: query
        description: The `answer` of one choice of a question about the file. Repeat it for each question.
        schema:
          type: array
          items:
            type: string
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - {}
      - apiKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {}
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: string
                  format: binary
          text/plain:
            schema:
              type: string
            example: 'Game: Pik Dame

              Players: Anna, Ben, Cleo, Dev


              Hand 1

              Dealer: Dev

              1. JH QH KH 7H

              2. 9S 10S QS AS

              3. JD QD AD 8D

              4. 7D 10D KD 8H

              5. 7S KS 8S AC

              6. 10C 9C KC 9D

              7. JC QC AH JS

              8. 7C 10H 9H 8C

              '
          text/csv:
            schema:
              type: string
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema:
              type: string
              format: binary
          application/vnd.oasis.opendocument.spreadsheet:
            schema:
              type: string
              format: binary
          application/vnd.ms-excel:
            schema:
              type: string
              format: binary
  /v1/readings:
    post:
      operationId: create_reading
      summary: What each row and column of a sheet is taken for, and the questions about it
      responses:
        '200':
          description: What each row and column of a sheet is taken for, and the questions about it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reading'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - name: game
        in: query
        description: The game, for a file that doesn't name it.
        schema:
          type: string
        example: pik-dame
      - name: options
        in: query
        description: House rules, written as in a log, for a file that doesn't give them.
        schema:
          type: string
        example: hands 4
      - name: players
        in: query
        description: Names in order of play, for a file that doesn't list them.
        schema:
          type: string
      - name: figures
        in: query
        description: What the numbers in the players' columns are, for a score sheet that doesn't say.
        schema:
          type: string
          enum:
          - points
          - scores
          - totals
      - name: answer
        in: query
        description: The `answer` of one choice of a question about the file. Repeat it for each question.
        schema:
          type: array
          items:
            type: string
      - name: options_for
        in: query
        description: The game that the options are for. A record of another game is read without them.
        schema:
          type: string
        example: pik-dame
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - {}
      - apiKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {}
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: string
                  format: binary
          text/plain:
            schema:
              type: string
            example: 'Game: Pik Dame

              Players: Anna, Ben, Cleo, Dev


              Hand 1

              Dealer: Dev

              1. JH QH KH 7H

              2. 9S 10S QS AS

              3. JD QD AD 8D

              4. 7D 10D KD 8H

              5. 7S KS 8S AC

              6. 10C 9C KC 9D

              7. JC QC AH JS

              8. 7C 10H 9H 8C

              '
          text/csv:
            schema:
              type: string
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema:
              type: string
              format: binary
          application/vnd.oasis.opendocument.spreadsheet:
            schema:
              type: string
              format: binary
          application/vnd.ms-excel:
            schema:
              type: string
              format: binary
  /v1/repairs:
    post:
      operationId: apply_repair
      summary: A file's text with one repair applied
      responses:
        '200':
          description: A file's text with one repair applied
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Mended'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - name: hand
        in: query
        description: The hand's number.
        schema:
          type: integer
        required: true
      - name: repair
        in: query
        description: The id of one of the hand's repairs.
        schema:
          type: string
        required: true
      - name: game
        in: query
        description: The game, for a file that doesn't name it.
        schema:
          type: string
        example: pik-dame
      - name: options
        in: query
        description: House rules, written as in a log, for a file that doesn't give them.
        schema:
          type: string
        example: hands 4
      - name: players
        in: query
        description: Names in order of play, for a file that doesn't list them.
        schema:
          type: string
      - name: figures
        in: query
        description: What the numbers in the players' columns are, for a score sheet that doesn't say.
        schema:
          type: string
          enum:
          - points
          - scores
          - totals
      - name: answer
        in: query
        description: The `answer` of one choice of a question about the file. Repeat it for each question.
        schema:
          type: array
          items:
            type: string
      - name: options_for
        in: query
        description: The game that the options are for. A record of another game is read without them.
        schema:
          type: string
        example: pik-dame
      - name: match
        in: query
        description: The match to read, if the file has several, counted from 1.
        schema:
          type: integer
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - {}
      - apiKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Record'
            examples:
              chinese-ten:
                value:
                  game: chinese-ten
                  players:
                  - Anna
                  - Ben
                  hands:
                  - dealer: Ben
                    layout: 6H 2C 7D QS
                    moves: 8Sx2C 3Cx7D 5S KS 9C 2S QHxQS 8Hx2S 6S 3H 9H KCxKS 8D 5Hx5S 2Dx8D 10S 3D ADx9C
                      2H 7Cx3D 5C 9D 10Dx10S 8Cx2H 4Cx6H KH JD 5Dx5C 3S JHxJD 4Hx6S ASx9D 7Hx3H 10H 10Cx10H
                      6C JS 6D 7Sx3S 4Dx6D 4S QC AHx9H AC KDxKH 9SxAC QDxQC JCxJS
              etori:
                value:
                  game: etori
                  players:
                  - Anna
                  - Ben
                  - Cleo
                  - Dev
                  hands:
                  - dealer: Dev
                    leader: Cleo
                    tricks:
                    - AC 8C JC 9C
                    - 8D 10D 5D JD
                    - 8H QH 9H 4H
                    - 4C 7C 5C 10S
                    - KS 8S 3S 3C
                    - 6C 4S AH QC
                    - 7H 5H JH 3H
                    - 6S 9S 6H 2S
                    - 4D 6D 9D 7D
                    - AS QS AD KC
                    - 2D 3D KD 2H
                    - KH 7S 5S 10H
                    - 2C 10C JS QD
              kaali-teeri:
                value:
                  game: kaali-teeri
                  players:
                  - Anna
                  - Ben
                  - Cleo
                  - Dev
                  hands:
                  - dealer: Dev
                    bids: 150 155 pass pass 165 pass pass pass
                    trump: C
                    called:
                    - 9D
                    tricks:
                    - 6S 4S 5S JS
                    - 10S AS 2S QS
                    - KH 10H AH 8H
                    - 7C 3S 6C JC
                    - AC 4C 3C QC
                    - 9S 9C KC 10C
                    - 3D 9D 10D 2D
                    - 5C 3H JD 2C
                    - 2H QH 7H 9H
                    - 7S KD 8C 8S
                    - 5D 4D 4H AD
                    - 7D 8D JH KS
                    - 6D 5H 6H QD
              kakeya-toranpu:
                value:
                  game: kakeya-toranpu
                  players:
                  - Anna
                  - Ben
                  - Cleo
                  - Dev
                  hands:
                  - dealer: Dev
                    leader: Cleo
                    tricks:
                    - 9C 4C 10C 2C
                    - 6C 3C KC QC
                    - 7C JC AC AH
                    - 2H QH JH KH
                    - 7S 9S 6S 10S
                    - 4S 2S 5C KS
                    - 5S JS 4D 8S
                    - 10H 3H 5H 7H
                    - 8C 6D JD 8D
                    - 5D 9D 3D 7D
                    - QD AS AD 10D
                    - 8H 3S 4H 6H
                    - 2D QS KD 9H
              pik-dame:
                value:
                  game: pik-dame
                  players:
                  - Anna
                  - Ben
                  - Cleo
                  - Dev
                  hands:
                  - dealer: Dev
                    tricks:
                    - JH QH KH 7H
                    - 9S 10S QS AS
                    - JD QD AD 8D
                    - 7D 10D KD 8H
                    - 7S KS 8S AC
                    - 10C 9C KC 9D
                    - JC QC AH JS
                    - 7C 10H 9H 8C
              two-ten-jack:
                value:
                  game: two-ten-jack
                  players:
                  - Anna
                  - Ben
                  hands:
                  - dealer: Ben
                    deal:
                      Anna: JS 7S 4S 3S 6H 4C
                      Ben: KS 5S 10C QD 3D 2D
                    tricks:
                    - JS 5S
                    - 4C 10C
                    - 2C 6H
                    - 6S KS
                    - AH 8H
                    - 2S QS
                    - 8S 10S
                    - 10D 8D
                    - 9D KD
                    - 3C 3H
                    - 7D AS
                    - 8C 6C
                    - 6D 5D
                    - 7C AC
                    - QH 10H
                    - 4D JD
                    - KH 9H
                    - JC 9S
                    - KC 4H
                    - AD 5H
                    - 5C 2H
                    - QD 4S
                    - 3D 7S
                    - JH QC
                    - 2D 9C
                    - 7H 3S
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: string
                  format: binary
          text/plain:
            schema:
              type: string
            example: 'Game: Pik Dame

              Players: Anna, Ben, Cleo, Dev


              Hand 1

              Dealer: Dev

              1. JH QH KH 7H

              2. 9S 10S QS AS

              3. JD QD AD 8D

              4. 7D 10D KD 8H

              5. 7S KS 8S AC

              6. 10C 9C KC 9D

              7. JC QC AH JS

              8. 7C 10H 9H 8C

              '
          text/csv:
            schema:
              type: string
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema:
              type: string
              format: binary
          application/vnd.oasis.opendocument.spreadsheet:
            schema:
              type: string
              format: binary
          application/vnd.ms-excel:
            schema:
              type: string
              format: binary
  /v1/batches:
    post:
      operationId: create_batch
      summary: A result for each of many records
      responses:
        '200':
          description: A result for each of many records
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchResults'
              example:
                results:
                - index: 0
                  meta: null
                  verdict:
                    game: pik-dame
                    players:
                    - Anna
                    - Ben
                    - Cleo
                    - Dev
                    options:
                      queen_returns: true
                      card_values: {}
                      revoke_penalty: 0
                      hands: null
                      hands_each: null
                      target: null
                    meta: null
                    valid: false
                    ruling: Were Dev's and Anna's cards in trick 6 written the wrong way round? Then every
                      play is legal. The scores would change. As it is written, the record has 1 play
                      in doubt. Ben wins with 53.
                    summary: Ask the table one question first. As it is written, the record has 1 play
                      in doubt. Ben wins with 53.
                    unchecked: []
                    findings:
                    - code: must_follow_suit
                      kind: illegal
                      message: 'Hand 1: Were Dev''s and Anna''s cards in trick 6 written the wrong way
                        round? Then every play is legal. The scores would change. As it is written: Ben
                        didn''t follow clubs in trick 6, but held 7♣ and Q♣.'
                      summary: Ben didn't follow clubs in trick 6, but held 7♣ and Q♣.
                      rule: A player must follow suit if they can.
                      proof: Ben played 9♦, and still held 7♣ (played in trick 8) and Q♣ (played in trick
                        7).
                      assumption: The cards are taken to be written in the order of play.
                      params:
                        player: Ben
                        card: 9D
                        trick: 6
                        legal:
                        - 7C
                        - QC
                        held:
                        - card: 7C
                          trick: 8
                        - card: QC
                          trick: 7
                        lead: club
                        rule: follow_suit
                        caveat:
                          assumes: order
                          leaders: []
                      hand: 1
                      trick: 6
                      move: 24
                      player: Ben
                      card: 9D
                      legal:
                      - 7C
                      - QC
                      pointer: /hands/0/tricks/5
                      doubtful: true
                      doubt:
                        cause: slip
                        question: Were Dev's and Anna's cards in trick 6 written the wrong way round?
                          Then every play is legal. The scores would change.
                        accusation: 'Hand 1: Ben didn''t follow clubs in trick 6, but held 7♣ and Q♣.'
                        repair: swap-22
                        repair_hand: 1
                    hands:
                    - number: 1
                      players:
                      - Anna
                      - Ben
                      - Cleo
                      - Dev
                      dealer: Dev
                      trump: null
                      status: complete
                      evidence: plays
                      points:
                        Anna: -26
                        Ben: 53
                        Cleo: 24
                        Dev: 16
                      scores:
                        Anna: -26
                        Ben: 53
                        Cleo: 24
                        Dev: 16
                      adjustments: []
                      totals:
                        Anna: -26
                        Ben: 53
                        Cleo: 24
                        Dev: 16
                      teams: null
                      next: null
                      meta: null
                    opening_totals:
                      Anna: 0
                      Ben: 0
                      Cleo: 0
                      Dev: 0
                    totals:
                      Anna: -26
                      Ben: 53
                      Cleo: 24
                      Dev: 16
                    standings:
                    - rank: 1
                      player: Ben
                      total: 53
                    - rank: 2
                      player: Cleo
                      total: 24
                    - rank: 3
                      player: Dev
                      total: 16
                    - rank: 4
                      player: Anna
                      total: -26
                    finished: true
                    ended: false
                    winners:
                    - Ben
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - name: game
        in: query
        description: The game, for a file that doesn't name it.
        schema:
          type: string
        example: pik-dame
      - name: options
        in: query
        description: House rules, written as in a log, for a file that doesn't give them.
        schema:
          type: string
        example: hands 4
      - name: players
        in: query
        description: Names in order of play, for a file that doesn't list them.
        schema:
          type: string
      - name: figures
        in: query
        description: What the numbers in the players' columns are, for a score sheet that doesn't say.
        schema:
          type: string
          enum:
          - points
          - scores
          - totals
      - name: answer
        in: query
        description: The `answer` of one choice of a question about the file. Repeat it for each question.
        schema:
          type: array
          items:
            type: string
      - name: detail
        in: query
        description: summary leaves out tricks, turns, breakdown and repairs. replay adds what a viewer
          needs.
        schema:
          type: string
          enum:
          - full
          - summary
          - replay
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      description: 'If the body is application/x-ndjson, so is the response: one BatchResult per line.'
      security:
      - {}
      - apiKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Batch'
            example:
              records:
              - game: pik-dame
                players:
                - Anna
                - Ben
                - Cleo
                - Dev
                hands:
                - dealer: Dev
                  tricks:
                  - JH QH KH 7H
                  - 9S 10S QS AS
                  - JD QD AD 8D
                  - 7D 10D KD 8H
                  - 7S KS 8S AC
                  - 10C 9C KC 9D
                  - JC QC AH JS
                  - 7C 10H 9H 8C
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: array
                  items:
                    type: string
                    format: binary
          application/x-ndjson:
            schema:
              type: string
              format: binary
  /v1/standings:
    post:
      operationId: create_standings
      summary: Standings from many records of one game
      responses:
        '200':
          description: Standings from many records of one game
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
              example:
                game: pik-dame
                rank_by: total
                standings:
                - rank: 1
                  player: Ben
                  total: 53
                  matches: 1
                  wins: 1
                  hands: 1
                  illegal_plays: 1
                  doubtful_plays: 1
                - rank: 2
                  player: Cleo
                  total: 24
                  matches: 1
                  wins: 0
                  hands: 1
                  illegal_plays: 0
                  doubtful_plays: 0
                - rank: 3
                  player: Dev
                  total: 16
                  matches: 1
                  wins: 0
                  hands: 1
                  illegal_plays: 0
                  doubtful_plays: 0
                - rank: 4
                  player: Anna
                  total: -26
                  matches: 1
                  wins: 0
                  hands: 1
                  illegal_plays: 0
                  doubtful_plays: 0
                excluded: []
                provisional: []
                warnings: []
                notices: []
          headers:
            X-Excluded-Records:
              description: 'With CSV: how many records were left out.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - name: game
        in: query
        description: The game, for a file that doesn't name it.
        schema:
          type: string
        example: pik-dame
      - name: options
        in: query
        description: House rules, written as in a log, for a file that doesn't give them.
        schema:
          type: string
        example: hands 4
      - name: players
        in: query
        description: Names in order of play, for a file that doesn't list them.
        schema:
          type: string
      - name: figures
        in: query
        description: What the numbers in the players' columns are, for a score sheet that doesn't say.
        schema:
          type: string
          enum:
          - points
          - scores
          - totals
      - name: answer
        in: query
        description: The `answer` of one choice of a question about the file. Repeat it for each question.
        schema:
          type: array
          items:
            type: string
      - name: rank_by
        in: query
        description: One of total, wins, average, rating, place_points, win_rate. A list such as wins,total
          breaks ties.
        schema:
          type: string
      - name: min_hands
        in: query
        description: A player with fewer hands than this has no rank.
        schema:
          type: integer
      - name: best
        in: query
        description: Count only each player's best N matches. 0 means all.
        schema:
          type: integer
      - name: provisional
        in: query
        description: Whether the complete hands of an incomplete match count.
        schema:
          type: boolean
      - name: date_order
        in: query
        description: 'How to read a date that could be two days: day_first, month_first, year_first.'
        schema:
          type: string
      - name: place_points
        in: query
        description: The points for each place at a table, from the first down, such as 4,3,2,1.
        schema:
          type: string
      - name: team_best
        in: query
        description: Count only each team's best N players. 0 means all.
        schema:
          type: integer
      - name: event
        in: query
        description: 'Rank only one event: its id in a league, or else its Event label.'
        schema:
          type: string
      - name: round
        in: query
        description: Rank only the matches of this round.
        schema:
          type: string
      - name: rounds
        in: query
        description: true adds each player's total in each round.
        schema:
          type: boolean
      - name: teams
        in: query
        description: true adds the teams of a league's roster. CSV then has only those.
        schema:
          type: boolean
      - name: evenings
        in: query
        description: true adds each player's total on each date.
        schema:
          type: boolean
      - name: format
        in: query
        description: The response's format. The default is json.
        schema:
          type: string
          enum:
          - json
          - csv
      - name: labels
        in: query
        description: true heads the CSV's columns in words, in the language of lang.
        schema:
          type: boolean
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      description: 'With format=csv or Accept: text/csv, the answer is only the standings, as text/csv.'
      security:
      - {}
      - apiKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Batch'
            example:
              records:
              - game: pik-dame
                players:
                - Anna
                - Ben
                - Cleo
                - Dev
                hands:
                - dealer: Dev
                  tricks:
                  - JH QH KH 7H
                  - 9S 10S QS AS
                  - JD QD AD 8D
                  - 7D 10D KD 8H
                  - 7S KS 8S AC
                  - 10C 9C KC 9D
                  - JC QC AH JS
                  - 7C 10H 9H 8C
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: array
                  items:
                    type: string
                    format: binary
          application/x-ndjson:
            schema:
              type: string
              format: binary
  /v1/games:
    get:
      operationId: list_games
      summary: Every game
      responses:
        '200':
          description: Every game
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Games'
        '429':
          $ref: '#/components/responses/Error429'
      parameters:
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
  /v1/games/{game}:
    get:
      operationId: get_game
      summary: One game's players, options, card values, codes and example
      responses:
        '200':
          description: One game's players, options, card values, codes and example
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
      parameters:
      - name: game
        in: path
        description: The game's name.
        schema:
          type: string
        example: pik-dame
        required: true
      - name: options
        in: query
        description: House rules to put in `templates`. They may change options' defaults.
        schema:
          type: string
        example: hands 4
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
  /healthz:
    get:
      operationId: health
      summary: Whether the service is up
      responses:
        '200':
          description: Whether the service is up
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
  /readyz:
    get:
      operationId: readiness
      summary: Whether the cache, the temporary folder and the leagues' database work
      responses:
        '200':
          description: Whether the cache, the temporary folder and the leagues' database work
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
  /metrics:
    get:
      operationId: metrics
      summary: Prometheus metrics
      responses:
        '200':
          description: Prometheus metrics
          content:
            text/plain:
              schema:
                type: string
  /v1/leagues:
    post:
      operationId: create_league
      summary: Make a league, or import one from its export
      responses:
        '201':
          description: Make a league, or import one from its export
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MadeLeague'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      description: It needs an API key or the owner's key, except on the server's own machine.
      security:
      - {}
      - apiKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewLeague'
            example:
              name: Winter season
              game: pik-dame
              options:
                hands: 8
          application/zip:
            schema:
              type: string
              format: binary
  /v1/leagues/{id}:
    get:
      operationId: get_league
      summary: A league's settings
      responses:
        '200':
          description: A league's settings
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptLeague'
          headers:
            ETag:
              description: Send this as If-Match with a change.
              schema:
                type: string
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - {}
      - leagueKey: []
    patch:
      operationId: change_league
      summary: Change settings
      responses:
        '200':
          description: Change settings
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptLeague'
          headers:
            ETag:
              description: Send this as If-Match with a change.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '408':
          $ref: '#/components/responses/Error408'
        '412':
          $ref: '#/components/responses/Error412'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: If-Match
        in: header
        description: The ETag of what is being replaced.
        schema:
          type: string
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeagueChange'
    delete:
      operationId: delete_league
      summary: Delete a league. It can be restored for 30 days
      responses:
        '200':
          description: Delete a league. It can be restored for 30 days
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptLeague'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
  /v1/leagues/{id}/restore:
    post:
      operationId: restore_league
      summary: Restore a deleted league
      responses:
        '200':
          description: Restore a deleted league
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptLeague'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
  /v1/leagues/{id}/members-link:
    post:
      operationId: replace_members_link
      summary: Give the league a new id. The old id then works only together with a key
      responses:
        '200':
          description: Give the league a new id. The old id then works only together with a key
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptLeague'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
  /v1/leagues/{id}/export:
    get:
      operationId: get_export
      summary: The whole league, as a zip
      responses:
        '200':
          description: The whole league, as a zip
          content:
            application/zip:
              schema:
                type: string
                format: binary
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
  /v1/leagues/{id}/keys:
    post:
      operationId: create_key
      summary: Create or replace one of the league's keys
      responses:
        '201':
          description: Create or replace one of the league's keys
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewKey'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KeyRequest'
    get:
      operationId: list_table_keys
      summary: The tables' keys
      responses:
        '200':
          description: The tables' keys
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableKeyList'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
  /v1/leagues/{id}/keys/{name}:
    patch:
      operationId: change_table_key
      summary: Name a table's players again, as when a substitute comes. Its key stays the same
      responses:
        '200':
          description: Name a table's players again, as when a substitute comes. Its key stays the same
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableKey'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: name
        in: path
        description: The match's name, which the client chooses.
        schema:
          type: string
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableKeyChange'
  /v1/leagues/{id}/qr-codes:
    post:
      operationId: create_qr_code
      summary: Encode a text as a QR code
      responses:
        '200':
          description: Encode a text as a QR code
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QrCode'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs any of the league's keys.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QrRequest'
  /v1/leagues/{id}/matches:
    get:
      operationId: list_matches
      summary: A league's matches
      responses:
        '200':
          description: A league's matches
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchList'
          headers:
            ETag:
              description: Send this as If-None-Match to get a 304 if nothing has changed.
              schema:
                type: string
        '304':
          description: The league hasn't changed.
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: withdrawn
        in: query
        description: true lists withdrawn matches too, for the director.
        schema:
          type: boolean
      - name: If-None-Match
        in: header
        description: The ETag of an earlier response.
        schema:
          type: string
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - {}
      - leagueKey: []
  /v1/leagues/{id}/matches/{name}:
    get:
      operationId: get_match
      summary: A match's verdict
      responses:
        '200':
          description: A match's verdict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptVerdict'
          headers:
            ETag:
              description: Send this as If-Match with a change.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: name
        in: path
        description: The match's name, which the client chooses.
        schema:
          type: string
        required: true
      - name: match
        in: query
        description: The match to read, if the file has several, counted from 1.
        schema:
          type: integer
      - name: detail
        in: query
        description: summary leaves out tricks, turns, breakdown and repairs. replay adds what a viewer
          needs.
        schema:
          type: string
          enum:
          - full
          - summary
          - replay
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      description: Only the director sees a hand in progress, or the file's text. Private labels need
        the director's key or the scorer's.
      security:
      - {}
      - leagueKey: []
    patch:
      operationId: change_match
      summary: Withdraw, restore, lock or reopen a match, answer its questions, or revert it
      responses:
        '200':
          description: Withdraw, restore, lock or reopen a match, answer its questions, or revert it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptMatch'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '408':
          $ref: '#/components/responses/Error408'
        '412':
          $ref: '#/components/responses/Error412'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: name
        in: path
        description: The match's name, which the client chooses.
        schema:
          type: string
        required: true
      - name: If-Match
        in: header
        description: The ETag of what is being replaced.
        schema:
          type: string
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchChange'
    delete:
      operationId: withdraw_match
      summary: Withdraw a match
      responses:
        '200':
          description: Withdraw a match
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptMatch'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '412':
          $ref: '#/components/responses/Error412'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: name
        in: path
        description: The match's name, which the client chooses.
        schema:
          type: string
        required: true
      - name: If-Match
        in: header
        description: The ETag of what is being replaced.
        schema:
          type: string
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
    put:
      operationId: put_match
      summary: Add or replace a match's file, and get its verdict
      responses:
        '200':
          description: Add or replace a match's file, and get its verdict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptVerdict'
          headers:
            ETag:
              description: Send this as If-Match with a change.
              schema:
                type: string
        '201':
          description: Add or replace a match's file, and get its verdict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptVerdict'
          headers:
            ETag:
              description: Send this as If-Match with a change.
              schema:
                type: string
        '202':
          description: The file was stored, but it can't be counted in the standings.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptUnread'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '408':
          $ref: '#/components/responses/Error408'
        '409':
          $ref: '#/components/responses/Error409'
        '412':
          $ref: '#/components/responses/Error412'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '428':
          $ref: '#/components/responses/Error428'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: name
        in: path
        description: The match's name, which the client chooses.
        schema:
          type: string
        required: true
      - name: game
        in: query
        description: The game, for a file that doesn't name it.
        schema:
          type: string
        example: pik-dame
      - name: options
        in: query
        description: House rules, written as in a log, for a file that doesn't give them.
        schema:
          type: string
        example: hands 4
      - name: players
        in: query
        description: Names in order of play, for a file that doesn't list them.
        schema:
          type: string
      - name: figures
        in: query
        description: What the numbers in the players' columns are, for a score sheet that doesn't say.
        schema:
          type: string
          enum:
          - points
          - scores
          - totals
      - name: answer
        in: query
        description: The `answer` of one choice of a question about the file. Repeat it for each question.
        schema:
          type: array
          items:
            type: string
      - name: match
        in: query
        description: The match to read, if the file has several, counted from 1.
        schema:
          type: integer
      - name: detail
        in: query
        description: summary leaves out tricks, turns, breakdown and repairs. replay adds what a viewer
          needs.
        schema:
          type: string
          enum:
          - full
          - summary
          - replay
      - name: If-Match
        in: header
        description: The ETag of what is being replaced.
        schema:
          type: string
      - name: keep
        in: query
        description: true keeps a file that can't be counted, to be fixed later.
        schema:
          type: boolean
      - name: in_play
        in: query
        description: true says that more hands are to come.
        schema:
          type: boolean
      - name: keep_new_hands
        in: query
        description: true keeps any hands that were added since If-Match.
        schema:
          type: boolean
      - name: If-None-Match
        in: header
        description: '* adds it only if it is new.'
        schema:
          type: string
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key, the scorer's or this table's.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Record'
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: string
                  format: binary
          text/plain:
            schema:
              type: string
          text/csv:
            schema:
              type: string
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema:
              type: string
              format: binary
          application/vnd.oasis.opendocument.spreadsheet:
            schema:
              type: string
              format: binary
          application/vnd.ms-excel:
            schema:
              type: string
              format: binary
  /v1/leagues/{id}/matches/{name}/versions:
    get:
      operationId: list_versions
      summary: A match's versions
      responses:
        '200':
          description: A match's versions
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Versions'
          headers:
            ETag:
              description: Send this as If-Match with a change.
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: name
        in: path
        description: The match's name, which the client chooses.
        schema:
          type: string
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
  /v1/leagues/{id}/matches/{name}/versions/{version}:
    get:
      operationId: get_file
      summary: A version's file, as it was sent
      responses:
        '200':
          description: A version's file, as it was sent
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: name
        in: path
        description: The match's name, which the client chooses.
        schema:
          type: string
        required: true
      - name: version
        in: path
        description: The version's number, from 1.
        schema:
          type: integer
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
  /v1/leagues/{id}/matches/{name}/versions/{version}/changes:
    get:
      operationId: compare_version
      summary: What would change if this version were restored
      responses:
        '200':
          description: What would change if this version were restored
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Differences'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: name
        in: path
        description: The match's name, which the client chooses.
        schema:
          type: string
        required: true
      - name: version
        in: path
        description: The version's number, from 1.
        schema:
          type: integer
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
  /v1/leagues/{id}/matches/{name}/record:
    get:
      operationId: get_record
      summary: The table's record as JSON, without the director's decisions
      responses:
        '200':
          description: The table's record as JSON, without the director's decisions
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
          headers:
            ETag:
              description: Send this as If-Match with a change.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: name
        in: path
        description: The match's name, which the client chooses.
        schema:
          type: string
        required: true
      - name: match
        in: query
        description: The match to read, if the file has several, counted from 1.
        schema:
          type: integer
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key, the scorer's or this table's.
  /v1/leagues/{id}/matches/{name}/hands:
    get:
      operationId: list_hands
      summary: 'Each hand with its ETag, and the decisions and totals: all that a scoring app needs'
      responses:
        '200':
          description: 'Each hand with its ETag, and the decisions and totals: all that a scoring app
            needs'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HandList'
          headers:
            ETag:
              description: Send this as If-Match with a change.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: name
        in: path
        description: The match's name, which the client chooses.
        schema:
          type: string
        required: true
      - name: match
        in: query
        description: The match to read, if the file has several, counted from 1.
        schema:
          type: integer
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key, the scorer's or this table's.
    put:
      operationId: put_hands
      summary: Begin a match, or replace its players and all its hands. The rest of its record stays
      responses:
        '200':
          description: Begin a match, or replace its players and all its hands. The rest of its record
            stays
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptVerdict'
          headers:
            ETag:
              description: Send this as If-Match with a change.
              schema:
                type: string
        '201':
          description: Begin a match, or replace its players and all its hands. The rest of its record
            stays
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptVerdict'
          headers:
            ETag:
              description: Send this as If-Match with a change.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '408':
          $ref: '#/components/responses/Error408'
        '409':
          $ref: '#/components/responses/Error409'
        '412':
          $ref: '#/components/responses/Error412'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '428':
          $ref: '#/components/responses/Error428'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: name
        in: path
        description: The match's name, which the client chooses.
        schema:
          type: string
        required: true
      - name: detail
        in: query
        description: summary leaves out tricks, turns, breakdown and repairs. replay adds what a viewer
          needs.
        schema:
          type: string
          enum:
          - full
          - summary
          - replay
      - name: If-Match
        in: header
        description: The ETag of what is being replaced.
        schema:
          type: string
      - name: If-None-Match
        in: header
        description: '* adds it only if it is new.'
        schema:
          type: string
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key, the scorer's or this table's.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HandsRequest'
  /v1/leagues/{id}/matches/{name}/hands/{n}:
    get:
      operationId: get_hand
      summary: One hand of the table's record
      responses:
        '200':
          description: One hand of the table's record
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hand'
          headers:
            ETag:
              description: Send this as If-Match with a change.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: name
        in: path
        description: The match's name, which the client chooses.
        schema:
          type: string
        required: true
      - name: n
        in: path
        description: The hand's place in the record, from 1.
        schema:
          type: integer
          minimum: 1
        required: true
      - name: match
        in: query
        description: The match to read, if the file has several, counted from 1.
        schema:
          type: integer
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key, the scorer's or this table's.
    put:
      operationId: put_hand
      summary: Add or change one hand, and get the match's verdict. The ETag is the hand's
      responses:
        '200':
          description: Add or change one hand, and get the match's verdict. The ETag is the hand's
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptVerdict'
          headers:
            ETag:
              description: Send this as If-Match with a change.
              schema:
                type: string
        '201':
          description: Add or change one hand, and get the match's verdict. The ETag is the hand's
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptVerdict'
          headers:
            ETag:
              description: Send this as If-Match with a change.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '408':
          $ref: '#/components/responses/Error408'
        '409':
          $ref: '#/components/responses/Error409'
        '412':
          $ref: '#/components/responses/Error412'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '428':
          $ref: '#/components/responses/Error428'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: name
        in: path
        description: The match's name, which the client chooses.
        schema:
          type: string
        required: true
      - name: n
        in: path
        description: The hand's place in the record, from 1.
        schema:
          type: integer
          minimum: 1
        required: true
      - name: players
        in: query
        description: Names in order of play, if this hand begins the match.
        schema:
          type: string
      - name: detail
        in: query
        description: summary leaves out tricks, turns, breakdown and repairs. replay adds what a viewer
          needs.
        schema:
          type: string
          enum:
          - full
          - summary
          - replay
      - name: If-Match
        in: header
        description: The ETag of what is being replaced.
        schema:
          type: string
      - name: If-None-Match
        in: header
        description: '* adds it only if it is new.'
        schema:
          type: string
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key, the scorer's or this table's.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Hand'
  /v1/leagues/{id}/matches/{name}/confirmation:
    post:
      operationId: confirm_match
      summary: Confirm the final totals, which ends the match and locks it against the table
      responses:
        '200':
          description: Confirm the final totals, which ends the match and locks it against the table
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptMatch'
          headers:
            ETag:
              description: Send this as If-Match with a change.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '408':
          $ref: '#/components/responses/Error408'
        '409':
          $ref: '#/components/responses/Error409'
        '412':
          $ref: '#/components/responses/Error412'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: name
        in: path
        description: The match's name, which the client chooses.
        schema:
          type: string
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key, the scorer's or this table's.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Confirmation'
  /v1/leagues/{id}/matches/{name}/decisions:
    post:
      operationId: create_decision
      summary: Give a penalty, award a hand's scores, withdraw a finding, or make another decision
      responses:
        '201':
          description: Give a penalty, award a hand's scores, withdraw a finding, or make another decision
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Decision'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: name
        in: path
        description: The match's name, which the client chooses.
        schema:
          type: string
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DecisionRequest'
    get:
      operationId: list_decisions
      summary: A match's decisions
      responses:
        '200':
          description: A match's decisions
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DecisionList'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: name
        in: path
        description: The match's name, which the client chooses.
        schema:
          type: string
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key, the scorer's or this table's.
  /v1/leagues/{id}/matches/{name}/decisions/{decision}:
    delete:
      operationId: take_back_decision
      summary: Take back one decision, and list the others
      responses:
        '200':
          description: Take back one decision, and list the others
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DecisionList'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: name
        in: path
        description: The match's name, which the client chooses.
        schema:
          type: string
        required: true
      - name: decision
        in: path
        description: The decision's id.
        schema:
          type: string
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
  /v1/leagues/{id}/history:
    get:
      operationId: get_history
      summary: Who changed what
      responses:
        '200':
          description: Who changed what
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/History'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
  /v1/leagues/{id}/history/{number}/undo:
    post:
      operationId: undo_change
      summary: Undo one change of settings, one decision or one correction, and nothing that came later
      responses:
        '200':
          description: Undo one change of settings, one decision or one correction, and nothing that came
            later
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/History'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: number
        in: path
        description: The entry's number in the history.
        schema:
          type: integer
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
  /v1/leagues/{id}/events:
    get:
      operationId: get_events
      summary: Server-sent events, one for each change to the league
      responses:
        '200':
          description: Server-sent events, one for each change to the league
          content:
            text/event-stream:
              schema:
                type: string
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: Last-Event-ID
        in: header
        description: The id of the last event that was received.
        schema:
          type: string
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      description: 'An event''s data is {"changed": "match" or "league", "match": its name or null}.'
      security:
      - {}
      - leagueKey: []
    post:
      operationId: create_event
      summary: Make an event in a league
      responses:
        '201':
          description: Make an event in a league
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueEvent'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '408':
          $ref: '#/components/responses/Error408'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: namesakes
        in: query
        description: true takes a doubtful name to be another person's.
        schema:
          type: boolean
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEvent'
  /v1/leagues/{id}/standings:
    get:
      operationId: get_standings
      summary: A league's standings. The query overrides the league's ranking settings
      responses:
        '200':
          description: A league's standings. The query overrides the league's ranking settings
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          headers:
            ETag:
              description: Send this as If-None-Match to get a 304 if nothing has changed.
              schema:
                type: string
        '304':
          description: The league hasn't changed.
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: rank_by
        in: query
        description: One of total, wins, average, rating, place_points, win_rate. A list such as wins,total
          breaks ties.
        schema:
          type: string
      - name: min_hands
        in: query
        description: A player with fewer hands than this has no rank.
        schema:
          type: integer
      - name: best
        in: query
        description: Count only each player's best N matches. 0 means all.
        schema:
          type: integer
      - name: provisional
        in: query
        description: Whether the complete hands of an incomplete match count.
        schema:
          type: boolean
      - name: date_order
        in: query
        description: 'How to read a date that could be two days: day_first, month_first, year_first.'
        schema:
          type: string
      - name: place_points
        in: query
        description: The points for each place at a table, from the first down, such as 4,3,2,1.
        schema:
          type: string
      - name: team_best
        in: query
        description: Count only each team's best N players. 0 means all.
        schema:
          type: integer
      - name: event
        in: query
        description: 'Rank only one event: its id in a league, or else its Event label.'
        schema:
          type: string
      - name: round
        in: query
        description: Rank only the matches of this round.
        schema:
          type: string
      - name: rounds
        in: query
        description: true adds each player's total in each round.
        schema:
          type: boolean
      - name: teams
        in: query
        description: true adds the teams of a league's roster. CSV then has only those.
        schema:
          type: boolean
      - name: evenings
        in: query
        description: true adds each player's total on each date.
        schema:
          type: boolean
      - name: format
        in: query
        description: The response's format. The default is json.
        schema:
          type: string
          enum:
          - json
          - csv
      - name: labels
        in: query
        description: true heads the CSV's columns in words, in the language of lang.
        schema:
          type: boolean
      - name: If-None-Match
        in: header
        description: The ETag of an earlier response.
        schema:
          type: string
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      description: 'With format=csv or Accept: text/csv, the answer is only the standings, as text/csv.'
      security:
      - {}
      - leagueKey: []
  /v1/leagues/{id}/players/{name}:
    get:
      operationId: get_player
      summary: A player's record
      responses:
        '200':
          description: A player's record
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Career'
          headers:
            ETag:
              description: Send this as If-None-Match to get a 304 if nothing has changed.
              schema:
                type: string
        '304':
          description: The league hasn't changed.
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: name
        in: path
        description: The player's name or id.
        schema:
          type: string
        required: true
      - name: rank_by
        in: query
        description: One of total, wins, average, rating, place_points, win_rate. A list such as wins,total
          breaks ties.
        schema:
          type: string
      - name: min_hands
        in: query
        description: A player with fewer hands than this has no rank.
        schema:
          type: integer
      - name: best
        in: query
        description: Count only each player's best N matches. 0 means all.
        schema:
          type: integer
      - name: provisional
        in: query
        description: Whether the complete hands of an incomplete match count.
        schema:
          type: boolean
      - name: date_order
        in: query
        description: 'How to read a date that could be two days: day_first, month_first, year_first.'
        schema:
          type: string
      - name: place_points
        in: query
        description: The points for each place at a table, from the first down, such as 4,3,2,1.
        schema:
          type: string
      - name: team_best
        in: query
        description: Count only each team's best N players. 0 means all.
        schema:
          type: integer
      - name: If-None-Match
        in: header
        description: The ETag of an earlier response.
        schema:
          type: string
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - {}
      - leagueKey: []
  /v1/leagues/{id}/comparisons:
    post:
      operationId: compare_file
      summary: Whether a file may be a correction of one that the league has
      responses:
        '200':
          description: Whether a file may be a correction of one that the league has
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Comparison'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: answer
        in: query
        description: The `answer` of one choice of a question about the file. Repeat it for each question.
        schema:
          type: array
          items:
            type: string
      - name: replaces
        in: query
        description: A match to list the changes to.
        schema:
          type: string
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key or the scorer's, and stores nothing.
      requestBody:
        required: true
        content:
          application/json:
            schema: {}
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: string
                  format: binary
          text/plain:
            schema:
              type: string
          text/csv:
            schema:
              type: string
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema:
              type: string
              format: binary
          application/vnd.oasis.opendocument.spreadsheet:
            schema:
              type: string
              format: binary
          application/vnd.ms-excel:
            schema:
              type: string
              format: binary
  /v1/previews:
    post:
      operationId: create_preview
      summary: What a league would show for these files. It works even where leagues are off
      responses:
        '200':
          description: What a league would show for these files. It works even where leagues are off
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preview'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '404':
          $ref: '#/components/responses/Error404'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - name: settings
        in: query
        description: A league's settings, as a JSON object. The name and the game are optional.
        schema:
          type: string
        example: '{"game": "pik-dame"}'
      - name: player
        in: query
        description: The name or id of a player, to add their record.
        schema:
          type: string
      - name: answer
        in: query
        description: The `answer` of one choice of a question about the file. Repeat it for each question.
        schema:
          type: array
          items:
            type: string
      - name: rank_by
        in: query
        description: One of total, wins, average, rating, place_points, win_rate. A list such as wins,total
          breaks ties.
        schema:
          type: string
      - name: min_hands
        in: query
        description: A player with fewer hands than this has no rank.
        schema:
          type: integer
      - name: best
        in: query
        description: Count only each player's best N matches. 0 means all.
        schema:
          type: integer
      - name: provisional
        in: query
        description: Whether the complete hands of an incomplete match count.
        schema:
          type: boolean
      - name: date_order
        in: query
        description: 'How to read a date that could be two days: day_first, month_first, year_first.'
        schema:
          type: string
      - name: place_points
        in: query
        description: The points for each place at a table, from the first down, such as 4,3,2,1.
        schema:
          type: string
      - name: team_best
        in: query
        description: Count only each team's best N players. 0 means all.
        schema:
          type: integer
      - name: event
        in: query
        description: 'Rank only one event: its id in a league, or else its Event label.'
        schema:
          type: string
      - name: round
        in: query
        description: Rank only the matches of this round.
        schema:
          type: string
      - name: rounds
        in: query
        description: true adds each player's total in each round.
        schema:
          type: boolean
      - name: teams
        in: query
        description: true adds the teams of a league's roster. CSV then has only those.
        schema:
          type: boolean
      - name: evenings
        in: query
        description: true adds each player's total on each date.
        schema:
          type: boolean
      - name: format
        in: query
        description: The response's format. The default is json.
        schema:
          type: string
          enum:
          - json
          - csv
      - name: labels
        in: query
        description: true heads the CSV's columns in words, in the language of lang.
        schema:
          type: boolean
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      description: 'With format=csv or Accept: text/csv, the answer is only the standings, as text/csv.'
      security:
      - {}
      - apiKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Batch'
            example:
              records:
              - game: pik-dame
                players:
                - Anna
                - Ben
                - Cleo
                - Dev
                hands:
                - dealer: Dev
                  tricks:
                  - JH QH KH 7H
                  - 9S 10S QS AS
                  - JD QD AD 8D
                  - 7D 10D KD 8H
                  - 7S KS 8S AC
                  - 10C 9C KC 9D
                  - JC QC AH JS
                  - 7C 10H 9H 8C
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: array
                  items:
                    type: string
                    format: binary
          application/x-ndjson:
            schema:
              type: string
              format: binary
  /v1/seatings:
    post:
      operationId: create_seating
      summary: Seat the remaining rounds of an event
      responses:
        '200':
          description: Seat the remaining rounds of an event
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seating'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - {}
      - apiKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatingRequest'
            example:
              game: pik-dame
              players:
              - name: Anna
              - name: Ben
              - name: Cleo
              - name: Dev
              - name: Emi
              - name: Farid
              - name: Greta
              - name: Hiro
              - name: Ines
              rounds: 2
  /v1/leagues/{id}/roster:
    get:
      operationId: get_roster
      summary: A league's roster
      responses:
        '200':
          description: A league's roster
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roster'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - {}
      - leagueKey: []
    post:
      operationId: add_players
      summary: Add players from a list, a CSV file or a workbook. Nobody is added twice
      responses:
        '200':
          description: Add players from a list, a CSV file or a workbook. Nobody is added twice
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GrownRoster'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '408':
          $ref: '#/components/responses/Error408'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: namesakes
        in: query
        description: true takes a doubtful name to be another person's.
        schema:
          type: boolean
      - name: preview
        in: query
        description: true stores nothing.
        schema:
          type: boolean
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RosterRequest'
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: string
                  format: binary
          text/plain:
            schema:
              type: string
          text/csv:
            schema:
              type: string
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema:
              type: string
              format: binary
          application/vnd.oasis.opendocument.spreadsheet:
            schema:
              type: string
              format: binary
          application/vnd.ms-excel:
            schema:
              type: string
              format: binary
  /v1/leagues/{id}/roster/{player}:
    patch:
      operationId: change_player
      summary: Change one player of the roster
      responses:
        '200':
          description: Change one player of the roster
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roster'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '408':
          $ref: '#/components/responses/Error408'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: player
        in: path
        description: The player's id on the roster.
        schema:
          type: integer
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MemberChange'
    delete:
      operationId: remove_player
      summary: Take a player who has never been seated off the roster
      responses:
        '200':
          description: Take a player who has never been seated off the roster
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roster'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: player
        in: path
        description: The player's id on the roster.
        schema:
          type: integer
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
  /v1/events:
    post:
      operationId: create_lone_event
      summary: Make an event together with a league to hold it
      responses:
        '201':
          description: Make an event together with a league to hold it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MadeEvent'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '408':
          $ref: '#/components/responses/Error408'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: namesakes
        in: query
        description: true takes a doubtful name to be another person's.
        schema:
          type: boolean
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      description: It needs an API key or the owner's key, except on the server's own machine.
      security:
      - {}
      - apiKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LoneEvent'
            example:
              name: Spring cup
              game: pik-dame
              players:
              - Anna
              - Ben
              - Cleo
              - Dev
  /v1/leagues/{id}/calendar:
    get:
      operationId: list_events
      summary: A league's events
      responses:
        '200':
          description: A league's events
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Calendar'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - {}
      - leagueKey: []
  /v1/leagues/{id}/events/{event}:
    get:
      operationId: get_event
      summary: An event, with its players, its rounds and its standings
      responses:
        '200':
          description: An event, with its players, its rounds and its standings
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueEvent'
          headers:
            ETag:
              description: Send this as If-None-Match to get a 304 if nothing has changed.
              schema:
                type: string
        '304':
          description: The league hasn't changed.
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: event
        in: path
        description: The event's id.
        schema:
          type: integer
        required: true
      - name: If-None-Match
        in: header
        description: The ETag of an earlier response.
        schema:
          type: string
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - {}
      - leagueKey: []
    patch:
      operationId: change_event
      summary: Change an event's settings
      responses:
        '200':
          description: Change an event's settings
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueEvent'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '408':
          $ref: '#/components/responses/Error408'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: event
        in: path
        description: The event's id.
        schema:
          type: integer
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EventChange'
    delete:
      operationId: delete_event
      summary: Delete an event in which no table has begun
      responses:
        '200':
          description: Delete an event in which no table has begun
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Calendar'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: event
        in: path
        description: The event's id.
        schema:
          type: integer
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
  /v1/leagues/{id}/events/{event}/players:
    patch:
      operationId: check_in
      summary: Check players in, withdraw them, or leave them unranked. Rounds already seated don't change
      responses:
        '200':
          description: Check players in, withdraw them, or leave them unranked. Rounds already seated
            don't change
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueEvent'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '408':
          $ref: '#/components/responses/Error408'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: event
        in: path
        description: The event's id.
        schema:
          type: integer
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Entries'
  /v1/leagues/{id}/events/{event}/rounds:
    post:
      operationId: seat_round
      summary: Seat the next round, and make each table's match and key
      responses:
        '201':
          description: Seat the next round, and make each table's match and key
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueEvent'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '408':
          $ref: '#/components/responses/Error408'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: event
        in: path
        description: The event's id.
        schema:
          type: integer
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRound'
  /v1/leagues/{id}/events/{event}/rounds/{round}:
    put:
      operationId: change_seating
      summary: Give a round another seating. A table that has begun must stay as it is
      responses:
        '200':
          description: Give a round another seating. A table that has begun must stay as it is
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueEvent'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '408':
          $ref: '#/components/responses/Error408'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: event
        in: path
        description: The event's id.
        schema:
          type: integer
        required: true
      - name: round
        in: path
        description: The round's number, from 1.
        schema:
          type: integer
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoundSeating'
    delete:
      operationId: delete_round
      summary: Take back the last round, if no table has begun
      responses:
        '200':
          description: Take back the last round, if no table has begun
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueEvent'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: event
        in: path
        description: The event's id.
        schema:
          type: integer
        required: true
      - name: round
        in: path
        description: The round's number, from 1.
        schema:
          type: integer
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
  /v1/leagues/{id}/events/{event}/rounds/{round}/swaps:
    post:
      operationId: swap_players
      summary: Let two players change places. The tables keep their keys
      responses:
        '200':
          description: Let two players change places. The tables keep their keys
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueEvent'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '408':
          $ref: '#/components/responses/Error408'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: event
        in: path
        description: The event's id.
        schema:
          type: integer
        required: true
      - name: round
        in: path
        description: The round's number, from 1.
        schema:
          type: integer
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Swap'
  /v1/leagues/{id}/events/{event}/rounds/{round}/clock:
    post:
      operationId: set_clock
      summary: Start, pause or reset a round's clock
      responses:
        '200':
          description: Start, pause or reset a round's clock
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueEvent'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '408':
          $ref: '#/components/responses/Error408'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: event
        in: path
        description: The event's id.
        schema:
          type: integer
        required: true
      - name: round
        in: path
        description: The round's number, from 1.
        schema:
          type: integer
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClockRequest'
  /v1/leagues/{id}/events/{event}/rounds/{round}/codes:
    post:
      operationId: list_codes
      summary: Each table's key, link and QR code. A table with no key, as after an import, gets one
      responses:
        '200':
          description: Each table's key, link and QR code. A table with no key, as after an import, gets
            one
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundCodes'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '408':
          $ref: '#/components/responses/Error408'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: event
        in: path
        description: The event's id.
        schema:
          type: integer
        required: true
      - name: round
        in: path
        description: The round's number, from 1.
        schema:
          type: integer
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CodesRequest'
  /v1/leagues/{id}/events/{event}/rounds/{round}/sheets:
    get:
      operationId: print_round
      summary: Every table's score sheet, as one PDF
      responses:
        '200':
          description: Every table's score sheet, as one PDF
          content:
            application/pdf:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/SheetLayout'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: event
        in: path
        description: The event's id.
        schema:
          type: integer
        required: true
      - name: round
        in: path
        description: The round's number, from 1.
        schema:
          type: integer
        required: true
      - name: paper
        in: query
        description: The default is A4.
        schema:
          type: string
          enum:
          - A4
          - Letter
      - name: rows
        in: query
        description: How many hands it has room for.
        schema:
          type: integer
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
  /v1/sheets:
    post:
      operationId: create_sheet
      summary: 'A blank score sheet for a match, as a PDF. With Accept: application/json, where its boxes
        are'
      responses:
        '200':
          description: 'A blank score sheet for a match, as a PDF. With Accept: application/json, where
            its boxes are'
          content:
            application/pdf:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/SheetLayout'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - name: paper
        in: query
        description: The default is A4.
        schema:
          type: string
          enum:
          - A4
          - Letter
      - name: rows
        in: query
        description: How many hands it has room for.
        schema:
          type: integer
      - name: name
        in: query
        description: The match's name in a league.
        schema:
          type: string
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - {}
      - apiKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Record'
            example:
              game: pik-dame
              players:
              - Anna
              - Ben
              - Cleo
              - Dev
              hands: []
  /v1/photos:
    post:
      operationId: read_photo
      summary: Read a photo or a scan of a sheet, for a person to confirm
      responses:
        '200':
          description: Read a photo or a scan of a sheet, for a person to confirm
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PhotoReading'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - name: pages
        in: query
        description: Which of the files' pages to read, such as 3,4.
        schema:
          type: string
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - {}
      - apiKey: []
      requestBody:
        required: true
        content:
          image/jpeg:
            schema:
              type: string
              format: binary
          image/png:
            schema:
              type: string
              format: binary
          application/pdf:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: array
                  items:
                    type: string
                    format: binary
  /v1/sheets/records:
    post:
      operationId: create_sheet_record
      summary: The record that a sheet's boxes make, once a person has checked them
      responses:
        '200':
          description: The record that a sheet's boxes make, once a person has checked them
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SheetRecord'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - {}
      - apiKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheckedSheet'
  /v1/leagues/{id}/matches/{name}/photos:
    post:
      operationId: keep_photo
      summary: Keep a reduced copy of a photo with a match. It changes no score
      responses:
        '201':
          description: Keep a reduced copy of a photo with a match. It changes no score
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptPhoto'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '408':
          $ref: '#/components/responses/Error408'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: name
        in: path
        description: The match's name, which the client chooses.
        schema:
          type: string
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key, the scorer's or this table's.
      requestBody:
        required: true
        content:
          image/jpeg:
            schema:
              type: string
              format: binary
          image/png:
            schema:
              type: string
              format: binary
    get:
      operationId: list_photos
      summary: A match's photos
      responses:
        '200':
          description: A match's photos
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptPhotos'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: name
        in: path
        description: The match's name, which the client chooses.
        schema:
          type: string
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
  /v1/leagues/{id}/matches/{name}/photos/{photo}:
    get:
      operationId: get_photo
      summary: One photo
      responses:
        '200':
          description: One photo
          content:
            image/jpeg:
              schema:
                type: string
                format: binary
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: name
        in: path
        description: The match's name, which the client chooses.
        schema:
          type: string
        required: true
      - name: photo
        in: path
        description: The photo's id.
        schema:
          type: string
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
    delete:
      operationId: delete_photo
      summary: Delete one photo for good, and list the others
      responses:
        '200':
          description: Delete one photo for good, and list the others
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptPhotos'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
        '504':
          $ref: '#/components/responses/Error504'
      parameters:
      - name: id
        in: path
        description: The league's id.
        schema:
          type: string
        required: true
      - name: name
        in: path
        description: The match's name, which the client chooses.
        schema:
          type: string
        required: true
      - name: photo
        in: path
        description: The photo's id.
        schema:
          type: string
        required: true
      - name: lang
        in: query
        description: 'The language of the sentences: en, de, ja or zh-TW. See Content-Language.'
        schema:
          type: string
          default: en
      security:
      - leagueKey: []
      description: It needs the director's key.
components:
  schemas:
    Piles:
      type: object
      additionalProperties:
        anyOf:
        - type: string
        - type: array
          items:
            type: string
      description: Each player's cards, as a list or a spaced text.
    Figures:
      type: object
      additionalProperties:
        anyOf:
        - type: integer
        - type: string
      description: Whole numbers by player.
    Columns:
      type: object
      additionalProperties:
        anyOf:
        - type: string
        - $ref: '#/components/schemas/Move'
        - type: 'null'
      description: A trick's cards by player. They are read from the rightful leader on.
    Choice:
      anyOf:
      - type: string
      - type: integer
      - type: boolean
      - $ref: '#/components/schemas/Move'
      - type: array
        items:
          type: string
      - $ref: '#/components/schemas/Figures'
      - type: array
        items:
          anyOf:
          - type: string
          - type: array
            items:
              anyOf:
              - type: string
              - $ref: '#/components/schemas/Move'
          - $ref: '#/components/schemas/Columns'
      description: A value that can be written unchanged to a field of a record's hand.
    Bid:
      type: object
      required:
      - player
      - bid
      additionalProperties: false
      properties:
        player:
          type: string
        bid:
          anyOf:
          - type: integer
          - type: string
          description: A number, or pass.
    Move:
      type: object
      required:
      - card
      additionalProperties: false
      properties:
        card:
          type: string
        player:
          anyOf:
          - type: string
          - type: 'null'
        as:
          anyOf:
          - type: string
          - type: 'null'
          description: Declares a led A♠ as trump or spade.
        takes:
          anyOf:
          - type: string
          - type: array
            items:
              type: string
          - type: 'null'
          description: The face-up cards captured.
    Options:
      type: object
      properties:
        must_play_capture:
          description: A player who holds a card that can capture must play such a card.
          anyOf:
          - type: boolean
          - type: 'null'
        dealer_takes_any_four:
          description: The dealer takes a layout of any four of a rank, not only 5s, 10s and courts.
          anyOf:
          - type: boolean
          - type: 'null'
        red_fives_bonus:
          description: Taking one red five with the other wins this from each opponent.
          anyOf:
          - type: integer
          - type: 'null'
        black_aces:
          description: 'Which black aces count: A♠ is 30, and A♣ 40.'
          anyOf:
          - type: string
            enum:
            - by_players
            - both
            - spade
            - none
          - type: 'null'
        dealer_starts:
          description: The dealer plays first.
          anyOf:
          - type: boolean
          - type: 'null'
        capture_optional:
          description: A card may be played without capturing, even if it could capture.
          anyOf:
          - type: boolean
          - type: 'null'
        nothing_collects:
          description: A player who captures no points collects the par from each opponent.
          anyOf:
          - type: boolean
          - type: 'null'
        jokers:
          description: Five can play, with two jokers worth 10 each. Only their results can be recorded.
            Fewer players use no jokers.
          anyOf:
          - type: boolean
          - type: 'null'
        card_values:
          description: Cards that have another value, each followed by its points, as in QS -30 or AH
            10 AD 10.
          anyOf:
          - type: object
            additionalProperties:
              type: integer
          - type: string
          - type: 'null'
        hands:
          description: The length of the match. With no length or target, it has as many hands as are
            played.
          anyOf:
          - type: integer
          - type: 'null'
        hands_each:
          description: How many hands each player plays, in place of the match's length. At a larger table
            the dealer sits out, and the match is longer.
          anyOf:
          - type: integer
          - type: 'null'
        target:
          description: The total that ends the match.
          anyOf:
          - type: integer
          - type: 'null'
        revoke_penalty:
          description: The points taken from a player for each revoke. A revoke that is in doubt, or is
            withdrawn, costs nothing.
          anyOf:
          - type: integer
          - type: 'null'
        three_of_spades:
          description: Whether 3♠ is the top trump, a spade that wins any trick, or a plain low spade.
          anyOf:
          - type: string
            enum:
            - top_trump
            - top_spade
            - plain
          - type: 'null'
        no_trumps:
          description: The bidder may name no trumps.
          anyOf:
          - type: boolean
          - type: 'null'
        share_per_call:
          description: A partner who holds two called cards scores twice. List them twice in a result.
          anyOf:
          - type: boolean
          - type: 'null'
        scoring:
          description: With a double bidder, the bidder wins twice the bid or loses it once, unless other
            multiples are set.
          anyOf:
          - type: string
            enum:
            - standard
            - double_bidder
          - type: 'null'
        min_bid:
          description: The lowest bid. With two packs the default is 250.
          anyOf:
          - type: integer
          - type: 'null'
        max_bid:
          description: The highest bid, which ends the auction. The default is all the points in the pack.
          anyOf:
          - type: integer
          - type: 'null'
        bid_step:
          description: A bid must be a multiple of it.
          anyOf:
          - type: integer
          - type: 'null'
        pass_is_final:
          description: A player who has passed may not bid again.
          anyOf:
          - type: boolean
          - type: 'null'
        all_pass:
          description: 'If everyone passes: no score, a redeal, or the first or last speaker must bid.'
          anyOf:
          - type: string
            enum:
            - no_score
            - redeal
            - first_bids
            - last_bids
          - type: 'null'
        packs:
          description: One pack, or two shuffled together.
          anyOf:
          - type: integer
          - type: 'null'
        cards_each:
          description: How many cards each player is dealt. Unset, the most that deal evenly.
          anyOf:
          - type: integer
          - type: 'null'
        removed:
          description: The worthless cards left out, in place of the lowest. Two twos from one pack are
            left out only when five play. With two packs there is no default.
          anyOf:
          - type: string
          - type: array
            items:
              type: string
          - type: 'null'
        equal_cards:
          description: 'With two packs: which of two equal cards in a trick wins.'
          anyOf:
          - type: string
            enum:
            - last
            - first
          - type: 'null'
        bidder_bonus:
          description: Extra points for a bidder who makes the bid.
          anyOf:
          - type: integer
          - type: 'null'
        bidder_wins:
          description: How many times the bid the bidder wins by making it.
          anyOf:
          - type: integer
          - type: 'null'
        bidder_loses:
          description: How many times the bid the bidder loses by failing.
          anyOf:
          - type: integer
          - type: 'null'
        partners_lose:
          description: How many times the bid each partner loses when it fails.
          anyOf:
          - type: integer
          - type: 'null'
        opponents_win:
          description: How many times the bid each opponent wins when it fails.
          anyOf:
          - type: integer
          - type: 'null'
        opponents_score:
          description: 'What each opponent scores when the bid fails: the bid, or the points that their
            side captured.'
          anyOf:
          - type: string
            enum:
            - bid
            - points
          - type: 'null'
        sweep:
          description: What the bidder's side scores, in place of the bid, for capturing every point.
            With 0 there is no such rule.
          anyOf:
          - type: integer
          - type: 'null'
        stones:
          description: The stones that each pair starts with.
          anyOf:
          - type: integer
          - type: 'null'
        first_trump:
          description: Trumps in hand 1.
          anyOf:
          - type: string
            enum:
            - S
            - H
            - D
            - C
          - type: 'null'
        ace_penalties:
          description: Whether the losers' aces cost stones only at 8–8, or after any loss.
          anyOf:
          - type: string
            enum:
            - tie
            - any_loss
          - type: 'null'
        queen_returns:
          description: A♠ or K♠ after Q♠ sends her back to her player.
          anyOf:
          - type: boolean
          - type: 'null'
      additionalProperties: false
    OptionsInForce:
      type: object
      properties:
        must_play_capture:
          description: A player who holds a card that can capture must play such a card.
          anyOf:
          - type: boolean
          - type: 'null'
        dealer_takes_any_four:
          description: The dealer takes a layout of any four of a rank, not only 5s, 10s and courts.
          anyOf:
          - type: boolean
          - type: 'null'
        red_fives_bonus:
          description: Taking one red five with the other wins this from each opponent.
          anyOf:
          - type: integer
          - type: 'null'
        black_aces:
          description: 'Which black aces count: A♠ is 30, and A♣ 40.'
          anyOf:
          - type: string
            enum:
            - by_players
            - both
            - spade
            - none
          - type: 'null'
        dealer_starts:
          description: The dealer plays first.
          anyOf:
          - type: boolean
          - type: 'null'
        capture_optional:
          description: A card may be played without capturing, even if it could capture.
          anyOf:
          - type: boolean
          - type: 'null'
        nothing_collects:
          description: A player who captures no points collects the par from each opponent.
          anyOf:
          - type: boolean
          - type: 'null'
        jokers:
          description: Five can play, with two jokers worth 10 each. Only their results can be recorded.
            Fewer players use no jokers.
          anyOf:
          - type: boolean
          - type: 'null'
        card_values:
          description: Cards that have another value, each followed by its points, as in QS -30 or AH
            10 AD 10.
          anyOf:
          - type: object
            additionalProperties:
              type: integer
          - type: string
          - type: 'null'
        hands:
          description: The length of the match. With no length or target, it has as many hands as are
            played.
          anyOf:
          - type: integer
          - type: 'null'
        hands_each:
          description: How many hands each player plays, in place of the match's length. At a larger table
            the dealer sits out, and the match is longer.
          anyOf:
          - type: integer
          - type: 'null'
        target:
          description: The total that ends the match.
          anyOf:
          - type: integer
          - type: 'null'
        revoke_penalty:
          description: The points taken from a player for each revoke. A revoke that is in doubt, or is
            withdrawn, costs nothing.
          anyOf:
          - type: integer
          - type: 'null'
        three_of_spades:
          description: Whether 3♠ is the top trump, a spade that wins any trick, or a plain low spade.
          anyOf:
          - type: string
            enum:
            - top_trump
            - top_spade
            - plain
          - type: 'null'
        no_trumps:
          description: The bidder may name no trumps.
          anyOf:
          - type: boolean
          - type: 'null'
        share_per_call:
          description: A partner who holds two called cards scores twice. List them twice in a result.
          anyOf:
          - type: boolean
          - type: 'null'
        scoring:
          description: With a double bidder, the bidder wins twice the bid or loses it once, unless other
            multiples are set.
          anyOf:
          - type: string
            enum:
            - standard
            - double_bidder
          - type: 'null'
        min_bid:
          description: The lowest bid. With two packs the default is 250.
          anyOf:
          - type: integer
          - type: 'null'
        max_bid:
          description: The highest bid, which ends the auction. The default is all the points in the pack.
          anyOf:
          - type: integer
          - type: 'null'
        bid_step:
          description: A bid must be a multiple of it.
          anyOf:
          - type: integer
          - type: 'null'
        pass_is_final:
          description: A player who has passed may not bid again.
          anyOf:
          - type: boolean
          - type: 'null'
        all_pass:
          description: 'If everyone passes: no score, a redeal, or the first or last speaker must bid.'
          anyOf:
          - type: string
            enum:
            - no_score
            - redeal
            - first_bids
            - last_bids
          - type: 'null'
        packs:
          description: One pack, or two shuffled together.
          anyOf:
          - type: integer
          - type: 'null'
        cards_each:
          description: How many cards each player is dealt. Unset, the most that deal evenly.
          anyOf:
          - type: integer
          - type: 'null'
        removed:
          description: The worthless cards left out, in place of the lowest. Two twos from one pack are
            left out only when five play. With two packs there is no default.
          anyOf:
          - type: string
          - type: array
            items:
              type: string
          - type: 'null'
        equal_cards:
          description: 'With two packs: which of two equal cards in a trick wins.'
          anyOf:
          - type: string
            enum:
            - last
            - first
          - type: 'null'
        bidder_bonus:
          description: Extra points for a bidder who makes the bid.
          anyOf:
          - type: integer
          - type: 'null'
        bidder_wins:
          description: How many times the bid the bidder wins by making it.
          anyOf:
          - type: integer
          - type: 'null'
        bidder_loses:
          description: How many times the bid the bidder loses by failing.
          anyOf:
          - type: integer
          - type: 'null'
        partners_lose:
          description: How many times the bid each partner loses when it fails.
          anyOf:
          - type: integer
          - type: 'null'
        opponents_win:
          description: How many times the bid each opponent wins when it fails.
          anyOf:
          - type: integer
          - type: 'null'
        opponents_score:
          description: 'What each opponent scores when the bid fails: the bid, or the points that their
            side captured.'
          anyOf:
          - type: string
            enum:
            - bid
            - points
          - type: 'null'
        sweep:
          description: What the bidder's side scores, in place of the bid, for capturing every point.
            With 0 there is no such rule.
          anyOf:
          - type: integer
          - type: 'null'
        stones:
          description: The stones that each pair starts with.
          anyOf:
          - type: integer
          - type: 'null'
        first_trump:
          description: Trumps in hand 1.
          anyOf:
          - type: string
            enum:
            - S
            - H
            - D
            - C
          - type: 'null'
        ace_penalties:
          description: Whether the losers' aces cost stones only at 8–8, or after any loss.
          anyOf:
          - type: string
            enum:
            - tie
            - any_loss
          - type: 'null'
        queen_returns:
          description: A♠ or K♠ after Q♠ sends her back to her player.
          anyOf:
          - type: boolean
          - type: 'null'
    Adjustment:
      type: object
      properties:
        player:
          description: The player who gains or loses the points.
          type: string
        points:
          description: The points to add. Negative for a penalty.
          anyOf:
          - type: integer
          - type: string
        reason:
          description: Why the adjustment was made.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - player
      - points
      additionalProperties: false
    Waiver:
      description: A director's waiver. It withdraws the hand's findings that match every field given.
      type: object
      properties:
        player:
          description: The player whom the finding accuses.
          anyOf:
          - type: string
          - type: 'null'
        trick:
          description: The trick's number.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        turn:
          description: The turn's number, in a fishing game such as Chinese Ten.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        move:
          description: The card's position among all those played in the hand, from 1.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        card:
          description: The card played.
          anyOf:
          - type: string
          - type: 'null'
        code:
          description: The finding's code. Required to withdraw a finding of a wrong score.
          anyOf:
          - type: string
          - type: 'null'
        reason:
          description: Why the finding is withdrawn.
          type: string
      required:
      - reason
      additionalProperties: false
    Hand:
      description: One hand. Give its plays, its result or its scores, but no more than one of these.
      type: object
      properties:
        players:
          description: Who is at the table from this hand on, in order of play.
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        out:
          description: The players at the table who sit out this hand only.
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        dealer:
          description: Who dealt.
          anyOf:
          - type: string
          - type: 'null'
        misdeal:
          description: True makes the hand void. The next hand is its redeal.
          anyOf:
          - type: boolean
          - type: string
          - type: 'null'
        leader:
          description: Who played first.
          anyOf:
          - type: string
          - type: 'null'
        deal:
          description: The cards dealt to each player who takes part in the hand.
          anyOf:
          - $ref: '#/components/schemas/Piles'
          - type: 'null'
        stock:
          description: The undealt cards, top card first. Give this with `deal`.
          anyOf:
          - type: string
          - type: array
            items:
              type: string
          - type: 'null'
        layout:
          description: The cards dealt face up.
          anyOf:
          - type: string
          - type: array
            items:
              type: string
          - type: 'null'
        bids:
          description: The bids in turn from the player after the dealer, or with names.
          anyOf:
          - type: string
          - type: array
            items:
              anyOf:
              - type: integer
              - type: string
              - $ref: '#/components/schemas/Bid'
          - type: 'null'
        bidder:
          description: Who won the auction.
          anyOf:
          - type: string
          - type: 'null'
        bid:
          description: The winning bid.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        trump:
          description: 'The trump suit: S, H, D or C. With the option `no_trumps`, also none.'
          anyOf:
          - type: string
          - type: 'null'
        called:
          description: The cards called to find partners. With two packs, 1st AS or 2nd AS.
          anyOf:
          - type: string
          - type: array
            items:
              type: string
          - type: 'null'
        partners:
          description: The bidder's partners, in a hand recorded by its result.
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        moves:
          description: Every card in the order played. Write ? for a card that nobody remembers.
          anyOf:
          - type: string
          - type: array
            items:
              anyOf:
              - type: string
              - $ref: '#/components/schemas/Move'
          - type: 'null'
        tricks:
          description: The tricks, each with its cards in order of play or keyed by player.
          anyOf:
          - type: array
            items:
              anyOf:
              - type: string
              - type: array
                items:
                  anyOf:
                  - type: string
                  - $ref: '#/components/schemas/Move'
              - $ref: '#/components/schemas/Columns'
          - type: 'null'
        captured:
          description: The cards that each player captured. Worthless cards may be left out.
          anyOf:
          - $ref: '#/components/schemas/Piles'
          - type: 'null'
        points:
          description: The card points or pictures that each player captured.
          anyOf:
          - $ref: '#/components/schemas/Figures'
          - type: 'null'
        aces:
          description: The aces that each player captured. Give this with `points`.
          anyOf:
          - $ref: '#/components/schemas/Piles'
          - type: 'null'
        red_fives:
          description: Who took one red five with the other. Give this with a result.
          anyOf:
          - type: string
          - type: 'null'
        side_points:
          description: The card points that the bidder's side captured.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        made:
          description: Whether the bid was made. This may be given together with `scores`.
          anyOf:
          - type: boolean
          - type: string
          - type: 'null'
        scores:
          description: The hand's scores, which count as written.
          anyOf:
          - $ref: '#/components/schemas/Figures'
          - type: 'null'
        awarded:
          description: Scores set by the director, which replace the computed scores.
          anyOf:
          - $ref: '#/components/schemas/Figures'
          - type: 'null'
        adjustments:
          description: Penalties and corrections.
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/Adjustment'
          - type: 'null'
        waived:
          description: Findings that the director has withdrawn.
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/Waiver'
          - type: 'null'
        claimed:
          description: The hand's scores as the players wrote them, for Cardref to check.
          anyOf:
          - $ref: '#/components/schemas/Figures'
          - type: 'null'
        subtotal:
          description: The written totals, from the start or the last subtotal, to check.
          anyOf:
          - $ref: '#/components/schemas/Figures'
          - type: 'null'
        meta:
          description: Any JSON object. The verdict returns it unchanged.
          anyOf:
          - type: object
            additionalProperties: true
          - type: 'null'
      additionalProperties: false
    Start:
      description: The state of the match before the record's first hand, if the record starts part-way.
      type: object
      properties:
        hand:
          description: The number of the record's first hand.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        totals:
          description: Each player's total before the record's first hand.
          anyOf:
          - $ref: '#/components/schemas/Figures'
          - type: 'null'
      additionalProperties: false
    Entrant:
      type: object
      properties:
        name:
          description: No two players may share it.
          type: string
        team:
          description: Teammates are kept apart.
          anyOf:
          - type: string
          - type: 'null'
        partner:
          description: In a game for pairs, their fixed partner.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - name
      additionalProperties: false
    PlayedRound:
      type: object
      properties:
        tables:
          description: The players at each table, in order of play.
          type: array
          items:
            type: array
            items:
              type: string
        byes:
          description: Who had a bye.
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
      required:
      - tables
      additionalProperties: false
    NewMember:
      type: object
      properties:
        team:
          description: Their club or team.
          anyOf:
          - type: string
          - type: 'null'
        number:
          description: Their start number. No two may share one.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        ranked:
          description: False leaves them without a rank, as for a stand-in.
          anyOf:
          - type: boolean
          - type: string
          - type: 'null'
        name:
          description: Two players may have the same name.
          type: string
        partner:
          description: In a game for pairs, their partner's name.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - name
      additionalProperties: false
    CheckedCell:
      description: What a person says is in one box. The first four fields are as in the photo's `cells`.
      type: object
      properties:
        hand:
          description: The hand's number, or null for a penalty or a total.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        player:
          description: Whose box it is.
          anyOf:
          - type: string
          - type: 'null'
        field:
          description: What the box is for.
          type: string
        choice:
          description: The suit or the card of a tick box, or twice.
          anyOf:
          - type: string
          - type: 'null'
        value:
          description: The figure, or whether the box is ticked.
          anyOf:
          - type: integer
          - type: boolean
          - type: 'null'
      required:
      - field
      additionalProperties: false
    Record:
      description: A hand or a match, as one table played it.
      type: object
      properties:
        game:
          description: The game, such as pik-dame. Or give it as `?game=`.
          anyOf:
          - type: string
          - type: 'null'
        players:
          description: Everyone named in the record, in order of play.
          type: array
          items:
            type: string
        ids:
          description: An id for each name, to identify players across matches. Compared exactly.
          anyOf:
          - type: object
            additionalProperties:
              anyOf:
              - type: integer
              - type: string
          - type: 'null'
        options:
          description: House rules. `/v1/games` lists them.
          anyOf:
          - $ref: '#/components/schemas/Options'
          - type: 'null'
        start:
          description: Where the record starts, if earlier hands aren't recorded.
          anyOf:
          - $ref: '#/components/schemas/Start'
          - type: 'null'
        hands:
          description: The hands in the order played. May be empty.
          type: array
          items:
            $ref: '#/components/schemas/Hand'
        claimed:
          description: The final totals as the players wrote them, for Cardref to check.
          anyOf:
          - $ref: '#/components/schemas/Figures'
          - type: 'null'
        totals:
          description: Each player's final total, if no hand is recorded. They count as written.
          anyOf:
          - $ref: '#/components/schemas/Figures'
          - type: 'null'
        adjusted:
          description: The sum of each player's adjustments that `totals` includes.
          anyOf:
          - $ref: '#/components/schemas/Figures'
          - type: 'null'
        hands_played:
          description: How many hands `totals` is for, so that their sum can be checked.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        meta:
          description: Any JSON object. The verdict returns it unchanged.
          anyOf:
          - type: object
            additionalProperties: true
          - type: 'null'
      required:
      - hands
      - players
      additionalProperties: false
    Answer:
      type: object
      properties:
        answer:
          type: string
          description: Send this as `?answer=` to make this choice.
        label:
          type: string
        totals:
          type: object
          description: The totals that it gives, if known.
          additionalProperties:
            type: integer
      required:
      - answer
      - label
      additionalProperties: true
    Question:
      type: object
      properties:
        code:
          type: string
          description: The code of the same question in `errors`.
        message:
          type: string
        line:
          type: integer
        cells:
          type: array
          description: The first few cells that the question is about. Empty for a log.
          items:
            type: string
        worksheet:
          type: string
        choices:
          type: array
          description: The possible answers, likeliest first.
          items:
            $ref: '#/components/schemas/Answer'
      required:
      - cells
      - choices
      - code
      - line
      - message
      additionalProperties: true
    Fault:
      type: object
      properties:
        pointer:
          type: string
          description: The position in a JSON upload, as a JSON Pointer (RFC 6901).
        line:
          type: integer
          description: The line of the log or the row of the sheet, counted from 1.
        cell:
          type: string
          description: The cell of the sheet, such as E5.
        code:
          type: string
          description: The kind of fault, such as not_a_card. docs/errors.md lists each with its params.
        message:
          type: string
          description: The fault, in words for anyone.
        hint:
          type: string
          description: Advice for a programmer, or for whoever writes the file.
        params:
          type: object
          description: The values that the message is built from, by name.
          additionalProperties: {}
        parameter:
          type: string
          description: The name of the query parameter that is wrong.
      required:
      - code
      - message
      - params
      additionalProperties: true
    Problem:
      type: object
      properties:
        questions:
          type: array
          description: Present if the `code` is ambiguous.
          items:
            $ref: '#/components/schemas/Question'
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          description: The kind of error, such as bad_syntax, too_large or invalid_record.
        detail:
          type: string
          description: A sentence that describes the first fault and says where it is.
        errors:
          type: array
          description: The faults in the request. Only the first 100 are listed.
          items:
            $ref: '#/components/schemas/Fault'
      required:
      - code
      - detail
      - errors
      - status
      - title
      - type
      additionalProperties: true
    Batch:
      type: object
      required:
      - records
      additionalProperties: false
      properties:
        records:
          type: array
          items:
            $ref: '#/components/schemas/Record'
          maxItems: 2000
    Unchecked:
      type: object
      properties:
        code:
          type: string
          description: What the record lacks, such as cards or stock. docs/verdict.md lists the codes.
        hands:
          type: array
          items:
            type: integer
        message:
          type: string
      required:
      - code
      - hands
      - message
      additionalProperties: true
    Doubt:
      type: object
      properties:
        cause:
          type: string
          description: 'Why the play is doubtful: slip, assumed, earlier_hand or cut_short.'
        question:
          type: string
          description: The question to ask the players, to settle the doubt.
        accusation:
          type: string
          description: The finding's message, without the question.
        repair:
          type:
          - string
          - 'null'
          description: If the cause is slip, the id of the repair that clears the finding.
        repair_hand:
          type:
          - integer
          - 'null'
          description: The number of the hand that lists that repair.
      required:
      - accusation
      - cause
      - question
      - repair
      - repair_hand
      additionalProperties: true
    Finding:
      type: object
      properties:
        pointer:
          type: string
          description: The position in a JSON upload, as a JSON Pointer (RFC 6901).
        line:
          type: integer
          description: The line of the log or the row of the sheet, counted from 1.
        cell:
          type: string
          description: The cell of the sheet, such as E5.
        code:
          type: string
          description: The kind of finding, such as must_follow_suit. `/v1/games` lists each game's.
        kind:
          type: string
          description: 'The finding''s category: illegal, contradiction, mismatch or notice.'
        message:
          type: string
          description: Where and what was found. If it is doubtful, the question to ask comes first.
        summary:
          type: string
          description: What was found, without the hand, the question or advice on repairs.
        rule:
          type: string
          description: The rule that was broken.
        proof:
          type: string
          description: What in the record proves the finding.
        assumption:
          type: string
          description: What the finding takes to be true of the record.
        hint:
          type: string
          description: Advice for a programmer, or for whoever writes the file.
        params:
          type: object
          description: The message's values, by name. docs/findings.md lists them.
          additionalProperties: {}
        hand:
          type:
          - integer
          - 'null'
          description: The hand's number. Null for the final totals or the whole record.
        trick:
          type: integer
          description: The trick's number, counted from 1.
        turn:
          type: integer
          description: The turn's number, in a fishing game such as Chinese Ten.
        move:
          type: integer
          description: The card's position among all those played in the hand, from 1.
        player:
          type: string
        card:
          type: string
        legal:
          type: array
          description: The cards that could have been played or taken instead.
          items:
            type: string
        claimed:
          type: integer
          description: For a wrong score, the figure that the players wrote.
        computed:
          type: integer
          description: For a wrong score, the figure that Cardref worked out.
        options:
          description: The house rule that was probably in use.
          $ref: '#/components/schemas/OptionsInForce'
        doubtful:
          type: boolean
          description: For an illegal play, whether the record itself may be wrong.
        doubt:
          description: Why the play is doubtful. Present only if it is.
          $ref: '#/components/schemas/Doubt'
      required:
      - code
      - hand
      - kind
      - message
      - params
      - summary
      additionalProperties: true
    AppliedAdjustment:
      type: object
      properties:
        player:
          type: string
        points:
          type: integer
        reason:
          type:
          - string
          - 'null'
        counts_for:
          type: array
          description: 'Whose totals change: the player, a fixed partner, and their substitutes.'
          items:
            type: string
        by:
          type: string
          description: 'house_rule for a revoke penalty. In a league: director for a decision, or table
            for a table''s.'
      required:
      - counts_for
      - player
      - points
      - reason
      additionalProperties: true
    Tally:
      type: object
      properties:
        total:
          type: integer
          description: What the figures of all the sides must add up to.
        least:
          type: integer
          description: The lowest figure that one side can have.
        most:
          type: integer
          description: The highest figure that one side can have.
        may_fall_short:
          type: boolean
          description: Whether the figures may add up to less than `total`.
      required:
      - least
      - may_fall_short
      - most
      - total
      additionalProperties: true
    Ask:
      type: object
      properties:
        field:
          type: string
          description: The field of the record's hand that the answer is written to.
        kind:
          type: string
          description: The input to show, such as card, number or player. docs/live.md lists them.
        choices:
          type: array
          items:
            $ref: '#/components/schemas/Choice'
        optional:
          type: boolean
          description: Whether the hand can go on without an answer.
        append:
          type: boolean
          description: True if the answer is appended to the field's list, false if it is the value.
        label:
          type: string
          description: A word or two to label the input with.
        question:
          type: string
        size:
          type: integer
          description: How many entries the field's list needs, if that is fixed.
        repeats:
          type: integer
          description: How many times one player may be listed, if more than once.
        sides:
          type: array
          items:
            type: array
            items:
              type: string
        tally:
          description: For the kind figures, the limits on the answer.
          $ref: '#/components/schemas/Tally'
        only_at:
          type: array
          description: Ask only if a side's figure is one of these.
          items:
            type: integer
      required:
      - append
      - choices
      - field
      - kind
      - label
      - optional
      - question
      additionalProperties: true
    Place:
      type: object
      properties:
        player:
          type:
          - string
          - 'null'
          description: Who plays this card. Null if that isn't known.
        card:
          type:
          - string
          - 'null'
          description: The card played. Null until it has been played.
        takes:
          type: array
          description: The face-up cards that this card captured.
          items:
            type: string
      required:
      - card
      - player
      - takes
      additionalProperties: true
    Next:
      type: object
      properties:
        player:
          type:
          - string
          - 'null'
          description: Whose turn it is. Null if an unknown card hides who won a trick.
        action:
          type: string
          description: 'What the player must do: play, bid, or turn (the top card of the stock).'
        legal:
          type:
          - array
          - 'null'
          description: The playable cards. Null if the player's cards are unknown.
          items:
            type: string
        asks:
          type: array
          description: What may be recorded next. The first is required, the rest optional.
          items:
            $ref: '#/components/schemas/Ask'
        round:
          type: integer
          description: The number of the trick or turn that is being played.
        round_name:
          type: string
          description: 'What the game calls a round: trick or turn.'
        trick:
          type: array
          description: 'The current trick or turn: one entry per card, in order of play.'
          items:
            $ref: '#/components/schemas/Place'
        last_trick:
          type: array
          description: The previous trick or turn, in the same form as `trick`.
          items:
            $ref: '#/components/schemas/Place'
        last_winner:
          type:
          - string
          - 'null'
          description: Who won the previous trick, if that is known.
        face_up:
          type:
          - array
          - 'null'
          description: The cards that can be captured. Null except in a fishing game.
          items:
            type: string
        unseen:
          type: array
          description: The cards not yet seen, listed once for each copy.
          items:
            type: string
        plain:
          type: array
          description: Unseen cards that need no declaration or capture, so can be added together.
          items:
            type: string
        pack:
          type: array
          description: The game's cards, once for each copy. Empty if only results can be recorded.
          items:
            type: string
        most_unknown:
          type: integer
          description: The most moves in a hand that may have an unknown card, `?`.
        opening:
          type: array
          description: Everything asked before a hand's first card, for use offline.
          items:
            $ref: '#/components/schemas/Ask'
        result:
          type: array
          description: What to ask for if the hand is recorded by result, without cards.
          items:
            $ref: '#/components/schemas/Ask'
      required:
      - action
      - asks
      - face_up
      - last_trick
      - last_winner
      - legal
      - most_unknown
      - opening
      - pack
      - plain
      - player
      - result
      - round
      - round_name
      - trick
      - unseen
      additionalProperties: true
    Contract:
      type: object
      properties:
        bidder:
          type: string
        bid:
          type: integer
        called:
          type: array
          description: Cards called for partners. 2nd AS means the second ace of spades to be played.
          items:
            type: string
      required:
      - bid
      - bidder
      - called
      additionalProperties: true
    BreakdownLine:
      type: object
      properties:
        code:
          type: string
        player:
          type: string
        points:
          type: integer
        cards:
          type: array
          items:
            type: string
        message:
          type: string
      required:
      - cards
      - code
      - message
      - player
      - points
      additionalProperties: true
    Transfer:
      type: object
      properties:
        card:
          type: string
        to:
          type: string
      required:
      - card
      - to
      additionalProperties: true
    Trick:
      type: object
      properties:
        leader:
          type: string
        cards:
          type: array
          description: The trick's cards in the order played. An unknown card is `?`.
          items:
            type: string
        players:
          type: array
          description: The player of each card, in the same order as `cards`.
          items:
            type: string
        winner:
          type: string
        transfer:
          description: Present if Q♠ was passed to another player.
          $ref: '#/components/schemas/Transfer'
      required:
      - cards
      - leader
      - players
      - winner
      additionalProperties: true
    TurnMove:
      type: object
      properties:
        card:
          type: string
        takes:
          type: array
          description: The face-up cards that this card captured.
          items:
            type: string
      required:
      - card
      - takes
      additionalProperties: true
    Turn:
      type: object
      properties:
        player:
          type: string
        moves:
          type: array
          description: The card played from the hand, then the card from the stock.
          items:
            $ref: '#/components/schemas/TurnMove'
      required:
      - moves
      - player
      additionalProperties: true
    Repair:
      type: object
      properties:
        id:
          type: string
          description: Send this as `repair` to `/v1/repairs` to apply the repair.
        kind:
          type: string
          description: The kind of slip, such as swap, seat_order or mistyped. docs/slips.md lists them.
        message:
          type: string
          description: The question to ask the players, and what the repair would change.
        hand:
          description: The repaired hand, ready to replace the original in a JSON record.
          $ref: '#/components/schemas/Hand'
        scores:
          type:
          - object
          - 'null'
          description: The repaired hand's scores by player. Null unless it is complete.
          additionalProperties:
            type: integer
      required:
      - hand
      - id
      - kind
      - message
      - scores
      additionalProperties: true
    Seat:
      type: object
      properties:
        player:
          type: string
        cards:
          type: array
          description: The cards that the player is known to have held when play began.
          items:
            type: string
        hidden:
          type: integer
          description: How many other cards the player held, which aren't known.
        sitting_out:
          type: boolean
      required:
      - cards
      - hidden
      - player
      - sitting_out
      additionalProperties: true
    Step:
      type: object
      properties:
        action:
          type: string
          description: 'Where cards go: the table (play, turn), a pile (take, return) or a hand (draw).'
        player:
          type: string
        cards:
          type: array
          description: The cards that move in this step. Empty if an unknown card is drawn.
          items:
            type: string
        points:
          type: integer
          description: The total value of the cards in this step.
        text:
          type: string
        round:
          type: integer
          description: The number of the trick or turn that this step belongs to.
        move:
          type:
          - integer
          - 'null'
        legal:
          type:
          - array
          - 'null'
          description: The cards that the player could have played. Null if unknown.
          items:
            type: string
      required:
      - action
      - cards
      - legal
      - move
      - player
      - points
      - round
      - text
      additionalProperties: true
    Replay:
      type: object
      properties:
        round_name:
          type: string
          description: 'What the game calls a round: trick or turn.'
        unit:
          type: string
          description: 'The unit in which captured cards are counted: point or picture.'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        layout:
          type: array
          description: The cards dealt face up on the table.
          items:
            type: string
        stock:
          type: integer
          description: The number of cards in the stock when play begins.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Step'
      required:
      - layout
      - round_name
      - seats
      - steps
      - stock
      - unit
      additionalProperties: true
    HandVerdict:
      type: object
      properties:
        players:
          type: array
          description: The players who took part in the hand, in order of play.
          items:
            type: string
        dealer:
          type: string
        trump:
          type:
          - string
          - 'null'
          description: S, H, D or C, or none if the bidder named no trumps.
        status:
          type: string
          description: 'The hand''s state: complete, in_progress, unscorable or void.'
        evidence:
          type: string
          description: 'What the record gave Cardref to check: deal, plays, result or scores.'
        points:
          type:
          - object
          - 'null'
          description: Card points or pictures captured by each player, if known.
          additionalProperties:
            type: integer
        scores:
          type:
          - object
          - 'null'
          description: Scores before adjustments. Null unless the hand is complete.
          additionalProperties:
            type: integer
        adjustments:
          type: array
          items:
            $ref: '#/components/schemas/AppliedAdjustment'
        totals:
          type: object
          description: Each player's running total after this hand.
          additionalProperties:
            type: integer
        teams:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: string
        next:
          description: What comes next. Null unless the hand is in progress.
          anyOf:
          - $ref: '#/components/schemas/Next'
          - type: 'null'
        meta:
          type:
          - object
          - 'null'
          description: The hand's `meta` from the record, unchanged.
          additionalProperties: {}
        contract:
          description: The winning bid, in a game with an auction.
          $ref: '#/components/schemas/Contract'
        breakdown:
          type: array
          description: The items that add up to each score.
          items:
            $ref: '#/components/schemas/BreakdownLine'
        tricks:
          type: array
          description: The completed tricks, in order.
          items:
            $ref: '#/components/schemas/Trick'
        turns:
          type: array
          description: Replaces `tricks` in a fishing game.
          items:
            $ref: '#/components/schemas/Turn'
        repairs:
          type: array
          description: Ways to fix the findings, likeliest first.
          items:
            $ref: '#/components/schemas/Repair'
        replay:
          description: Each step of play, with `detail=replay`.
          anyOf:
          - $ref: '#/components/schemas/Replay'
          - type: 'null'
        number:
          type: integer
      required:
      - adjustments
      - dealer
      - evidence
      - meta
      - next
      - number
      - players
      - points
      - scores
      - status
      - teams
      - totals
      - trump
      additionalProperties: true
    Standing:
      type: object
      properties:
        rank:
          type: integer
        player:
          type: string
        total:
          type: integer
      required:
      - player
      - rank
      - total
      additionalProperties: true
    Source:
      type: object
      properties:
        format:
          type: string
          description: 'The upload''s format: json, log, csv, xlsx, ods or xls.'
        options:
          type: string
          description: The house rules that came from `?options=` and aren't in `text`.
        match:
          type: integer
          description: The number of the match in `text`, if `?match=` chose one.
        text:
          type: string
        remarks:
          type: boolean
          description: True if the verdict's link shows this text, remarks and all.
      required:
      - format
      - options
      - text
      additionalProperties: true
    Verdict:
      type: object
      properties:
        id:
          type: string
          description: For `/v1/verdicts/{id}`. Absent in a batch or with `store=false`.
        game:
          type: string
        players:
          type: array
          items:
            type: string
        options:
          description: The house rules used, with every default filled in.
          $ref: '#/components/schemas/OptionsInForce'
        meta:
          type:
          - object
          - 'null'
          description: The record's `meta`, unchanged.
          additionalProperties: {}
        valid:
          type: boolean
          description: False if there is any finding other than a notice.
        ruling:
          type: string
          description: A summary of the verdict in a few sentences.
        summary:
          type: string
          description: The ruling without its questions and without what couldn't be checked.
        unchecked:
          type: array
          description: What couldn't be checked. The ruling says it too.
          items:
            $ref: '#/components/schemas/Unchecked'
        findings:
          type: array
          description: What Cardref found wrong or had to assume, in order of play.
          items:
            $ref: '#/components/schemas/Finding'
        findings_unlisted:
          type: integer
          description: How many findings were left out of a long list.
        hands:
          type: array
          items:
            $ref: '#/components/schemas/HandVerdict'
        opening_totals:
          type: object
          description: Each player's total before the record's first hand.
          additionalProperties:
            type: integer
        totals:
          type: object
          description: Each player's total after all complete hands and adjustments.
          additionalProperties:
            type: integer
        standings:
          type: array
          description: The players' ranks and totals, best first.
          items:
            $ref: '#/components/schemas/Standing'
        finished:
          type: boolean
          description: Whether the match is decided. If it has no set end, one complete hand is enough.
        ended:
          type: boolean
          description: Whether the match has reached its length or target, so no more hands count.
        winners:
          type: array
          description: The winners of the match. Empty until `finished` is true.
          items:
            type: string
        source:
          description: The upload as text, with `detail=replay`.
          $ref: '#/components/schemas/Source'
      required:
      - ended
      - findings
      - finished
      - game
      - hands
      - meta
      - opening_totals
      - options
      - players
      - ruling
      - standings
      - summary
      - totals
      - unchecked
      - valid
      - winners
      additionalProperties: true
    Pin:
      type: object
      properties:
        id:
          type: string
        expires:
          type: string
          description: When the pinned verdict expires, such as 2026-03-14T19:30:00Z.
      required:
      - expires
      - id
      additionalProperties: true
    Encoding:
      type: object
      properties:
        charset:
          type: string
        preview:
          type: string
          description: The file's first words that aren't ASCII, in this encoding.
      required:
      - charset
      - preview
      additionalProperties: true
    FileText:
      type: object
      properties:
        encodings:
          type: array
          description: For a file that isn't Unicode. The first was used.
          items:
            $ref: '#/components/schemas/Encoding'
        format:
          type: string
          description: 'The uploaded file''s format: json, log, csv, xlsx, ods or xls.'
        text:
          type: string
      required:
      - format
      - text
      additionalProperties: true
    ColumnRole:
      type: object
      properties:
        role:
          type: string
          description: What it is taken for, such as player, hand, totals or ignored.
        label:
          type: string
          description: The role, in the requested language.
        key:
          type: string
          description: The start of an answer that gives it another role.
        menu:
          type: string
          description: Which of `menus` has its other roles.
        index:
          type: integer
          description: The column's position, counted from 0.
      required:
      - index
      - key
      - label
      - menu
      - role
      additionalProperties: true
    RowRole:
      type: object
      properties:
        role:
          type: string
          description: What it is taken for, such as player, hand, totals or ignored.
        label:
          type: string
          description: The role, in the requested language.
        key:
          type: string
          description: The start of an answer that gives it another role.
        menu:
          type: string
          description: Which of `menus` has its other roles.
        line:
          type: integer
          description: The row's first line in the file's text.
      required:
      - key
      - label
      - line
      - menu
      - role
      additionalProperties: true
    RoleChoice:
      type: object
      properties:
        value:
          type: string
          description: An answer is a `key`, a colon and this value.
        label:
          type: string
      required:
      - label
      - value
      additionalProperties: true
    TableSetting:
      type: object
      properties:
        name:
          type: string
          description: figures, order, pairs or page.
        key:
          type: string
          description: The start of an answer that changes it.
        value:
          type: string
        choices:
          type: array
          items:
            $ref: '#/components/schemas/RoleChoice'
      required:
      - choices
      - key
      - name
      - value
      additionalProperties: true
    TableReading:
      type: object
      properties:
        layout:
          type: string
          description: row_per_hand, row_per_player or row_per_hand_and_player.
        match:
          type:
          - integer
          - 'null'
          description: The number of its match. Null if the table only repeats another.
        players:
          type: array
          description: In order of play.
          items:
            type: string
        header:
          type: integer
          description: The line of the table's header, or of its first row if it has none.
        columns:
          type: array
          items:
            $ref: '#/components/schemas/ColumnRole'
        rows:
          type: array
          items:
            $ref: '#/components/schemas/RowRole'
        settings:
          type: array
          items:
            $ref: '#/components/schemas/TableSetting'
      required:
      - columns
      - header
      - layout
      - match
      - players
      - rows
      - settings
      additionalProperties: true
    Reading:
      type: object
      properties:
        format:
          type: string
          description: 'The uploaded file''s format: json, log, csv, xlsx, ods or xls.'
        separator:
          type:
          - string
          - 'null'
          description: What separates the cells in a sheet's text. Null otherwise.
        tables:
          type: array
          description: One for each page of each match. Empty if it is unreadable.
          items:
            $ref: '#/components/schemas/TableReading'
        questions:
          type: array
          description: While any are open, `tables` shows their first choices.
          items:
            $ref: '#/components/schemas/Question'
        answers:
          type: array
          description: Those of the request's answers that apply to this sheet.
          items:
            type: string
        menus:
          type: object
          additionalProperties:
            type: array
            items:
              $ref: '#/components/schemas/RoleChoice'
      required:
      - answers
      - format
      - menus
      - questions
      - separator
      - tables
      additionalProperties: true
    Mended:
      type: object
      properties:
        text:
          type: string
      required:
      - text
      additionalProperties: true
    BatchResult:
      type: object
      properties:
        index:
          type: integer
          description: The position of the record or file in the batch, counted from 0.
        file:
          type: string
          description: The uploaded file's name.
        match:
          type: integer
          description: The match's number in a file with several, counted from 1.
        worksheet:
          type: string
          description: The worksheet's title, if the matches are on several.
        meta:
          type:
          - object
          - 'null'
          description: The record's `meta`, if the record could be read that far.
          additionalProperties: {}
        verdict:
          description: Present if the record could be judged.
          $ref: '#/components/schemas/Verdict'
        error:
          description: Present if the record was refused.
          $ref: '#/components/schemas/Problem'
      required:
      - index
      - meta
      additionalProperties: true
    BatchResults:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/BatchResult'
      required:
      - results
      additionalProperties: true
    LeagueRow:
      type: object
      properties:
        total:
          type: integer
          description: The sum of the scores.
        wins:
          type: integer
          description: The number of matches won.
        average:
          type:
          - number
          - 'null'
          description: The score per hand. Only if `rank_by` includes it.
        rating:
          type:
          - number
          - 'null'
          description: An estimate of skill. Only if `rank_by` includes it.
        place_points:
          type:
          - number
          - 'null'
          description: The points for places at the tables. Only if `rank_by` includes it.
        win_rate:
          type:
          - number
          - 'null'
          description: The share of matches won, from 0 to 1. Only if `rank_by` includes it.
        rank:
          type:
          - integer
          - 'null'
          description: Null for a player who is unranked, or has fewer than `min_hands`.
        matches:
          type: integer
        hands:
          type: integer
        provisional:
          type: boolean
          description: True if the row counts an incomplete match.
        player:
          type: string
        id:
          type: string
          description: The player's id. A league's members see only a number for namesakes.
        illegal_plays:
          type: integer
        doubtful_plays:
          type: integer
          description: How many of the `illegal_plays` are doubtful.
        played:
          type: integer
          description: With `best`, the number of matches played, counted or not.
        byes:
          type: integer
          description: How many byes count, if any do.
        number:
          type: integer
          description: The start number, if the league has a roster.
        team:
          type: string
        needs_attention:
          type: boolean
          description: True if a warning affects the row.
        evenings:
          type: object
          description: Totals by date.
          additionalProperties:
            type: integer
        rounds:
          type: object
          description: Totals by round.
          additionalProperties:
            type: integer
        round_place_points:
          type: object
          description: Place points by round, if shown. Null until a match ends.
          additionalProperties:
            type:
            - number
            - 'null'
      required:
      - doubtful_plays
      - hands
      - illegal_plays
      - matches
      - player
      - rank
      - total
      - wins
      additionalProperties: true
    TeamRow:
      type: object
      properties:
        total:
          type: integer
          description: The sum of the scores.
        wins:
          type: integer
          description: The number of matches won.
        average:
          type:
          - number
          - 'null'
          description: The score per hand. Only if `rank_by` includes it.
        rating:
          type:
          - number
          - 'null'
          description: An estimate of skill. Only if `rank_by` includes it.
        place_points:
          type:
          - number
          - 'null'
          description: The points for places at the tables. Only if `rank_by` includes it.
        win_rate:
          type:
          - number
          - 'null'
          description: The share of matches won, from 0 to 1. Only if `rank_by` includes it.
        rank:
          type:
          - integer
          - 'null'
          description: Null for a player who is unranked, or has fewer than `min_hands`.
        matches:
          type: integer
        hands:
          type: integer
        provisional:
          type: boolean
          description: True if the row counts an incomplete match.
        team:
          type: string
        players:
          type: array
          description: The players who count for the team, best first.
          items:
            type: string
      required:
      - hands
      - matches
      - players
      - rank
      - team
      - total
      - wins
      additionalProperties: true
    Original:
      type: object
      properties:
        index:
          type: integer
          description: The position of the record or file in the batch, counted from 0.
        file:
          type: string
          description: The uploaded file's name.
        match:
          type: integer
          description: The match's number in a file with several, counted from 1.
        worksheet:
          type: string
          description: The worksheet's title, if the matches are on several.
      required:
      - index
      additionalProperties: true
    Exclusion:
      type: object
      properties:
        index:
          type: integer
          description: The position of the record or file in the batch, counted from 0.
        file:
          type: string
          description: The uploaded file's name.
        match:
          type: integer
          description: The match's number in a file with several, counted from 1.
        worksheet:
          type: string
          description: The worksheet's title, if the matches are on several.
        code:
          type: string
          description: Why the match is left out, such as unreadable. docs/standings.md lists the codes.
        reason:
          type: string
        like:
          description: For a copy, the earlier record.
          $ref: '#/components/schemas/Original'
        id:
          type: string
          description: 'For a copy: add this id to a league''s `dismissed` to count it.'
        copy_id:
          type: string
          description: 'For a copy: add this id to a league''s `dismissed` to leave it out for good.'
        progress:
          type: string
          description: 'How far the match has got: finished, in_play, short or unscored.'
        questions:
          type: array
          description: If it is ambiguous. Not for members.
          items:
            $ref: '#/components/schemas/Question'
      required:
      - code
      - index
      - reason
      additionalProperties: true
    Provisional:
      type: object
      properties:
        index:
          type: integer
          description: The position of the record or file in the batch, counted from 0.
        file:
          type: string
          description: The uploaded file's name.
        match:
          type: integer
          description: The match's number in a file with several, counted from 1.
        worksheet:
          type: string
          description: The worksheet's title, if the matches are on several.
        reason:
          type: string
          description: Why only some of the match's hands count.
      required:
      - index
      - reason
      additionalProperties: true
    LeagueWarning:
      type: object
      properties:
        pointer:
          type: string
          description: The position in a JSON upload, as a JSON Pointer (RFC 6901).
        line:
          type: integer
          description: The line of the log or the row of the sheet, counted from 1.
        cell:
          type: string
          description: The cell of the sheet, such as E5.
        index:
          type: integer
          description: The record's position, from 0, if the warning is about one.
        file:
          type: string
          description: The uploaded file's name.
        match:
          type: integer
          description: The match's number in a file with several, counted from 1.
        worksheet:
          type: string
          description: The worksheet's title, if the matches are on several.
        code:
          type: string
          description: The kind of warning, such as possible_duplicate. docs/standings.md lists them.
        questions:
          type: array
          description: About its file. Not for members.
          items:
            $ref: '#/components/schemas/Question'
        message:
          type: string
        id:
          type: string
          description: Add this id to a league's `dismissed` setting to hide the warning.
        like:
          description: The earlier record, if two are concerned.
          $ref: '#/components/schemas/Original'
        players:
          type: array
          description: The names that it is about, if it is about names.
          items:
            type: string
        candidates:
          type: array
          description: The players of the roster whom the name may mean.
          items:
            type: string
        copy_id:
          type: string
          description: 'For a copy: add this id to a league''s `dismissed` to leave it out for good.'
        hand:
          type: integer
          description: The place in the record of the hand concerned, from 1.
        remedy:
          type: object
          description: A decision that would settle the warning.
          additionalProperties: {}
        decision:
          type: string
          description: The id of the director's decision that it is about.
        version:
          type: integer
          description: For version_unread, the version that counts.
        reason:
          type: string
          description: For version_unread, why the latest doesn't. Not for members.
        date:
          type: string
          description: For date_missing, the day that is used.
        choices:
          type: object
          description: 'For a date that could be two days: the day, by `date_order`.'
          additionalProperties:
            type: string
      required:
      - code
      - id
      - message
      additionalProperties: true
    LeagueNotice:
      type: object
      properties:
        index:
          type: integer
          description: The position of the record or file in the batch, counted from 0.
        file:
          type: string
          description: The uploaded file's name.
        match:
          type: integer
          description: The match's number in a file with several, counted from 1.
        worksheet:
          type: string
          description: The worksheet's title, if the matches are on several.
        code:
          type: string
          description: The notice's finding code. docs/findings.md lists them.
        message:
          type: string
        line:
          type: integer
        cell:
          type: string
      required:
      - code
      - index
      - line
      - message
      additionalProperties: true
    League:
      type: object
      properties:
        game:
          type:
          - string
          - 'null'
        rank_by:
          type: string
        standings:
          type: array
          items:
            $ref: '#/components/schemas/LeagueRow'
        teams:
          type: array
          description: Only if the query asks for them.
          items:
            $ref: '#/components/schemas/TeamRow'
        excluded:
          type: array
          items:
            $ref: '#/components/schemas/Exclusion'
        provisional:
          type: array
          items:
            $ref: '#/components/schemas/Provisional'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/LeagueWarning'
        notices:
          type: array
          items:
            $ref: '#/components/schemas/LeagueNotice'
      required:
      - excluded
      - game
      - notices
      - provisional
      - rank_by
      - standings
      - warnings
      additionalProperties: true
    Option:
      type: object
      properties:
        kind:
          type: string
          description: 'The type of the option''s value: flag, number, choice, suit, cards or card_values.'
        default: {}
        choices:
          type: array
          items:
            type: string
        adds_players:
          type: integer
          description: A number of players that only this option allows.
        common:
          type: boolean
          description: Whether many tables set it, so that a form should show it first.
        label:
          type: string
          description: The option's name to show on a form, in the requested language.
        choice_labels:
          type: array
          description: The name to show for each of the `choices`, in the same order.
          items:
            type: string
        description:
          type: string
      required:
      - choice_labels
      - choices
      - common
      - default
      - description
      - kind
      - label
      additionalProperties: true
    FindingCode:
      type: object
      properties:
        code:
          type: string
        kind:
          type: string
        meaning:
          type: string
      required:
      - code
      - kind
      - meaning
      additionalProperties: true
    Game:
      type: object
      properties:
        game:
          type: string
        name:
          type: string
        title:
          type: string
          description: The game's name in the requested language.
        aliases:
          type: array
          items:
            type: string
        how_to_play:
          type: array
          description: A summary of the usual rules, as a list of paragraphs.
          items:
            type: string
        players:
          type: array
          items:
            type: integer
        usual_players:
          type: integer
          description: The usual one of those numbers of players.
        fixed_seats:
          type: boolean
          description: Whether totals belong to seats, not people, so that nobody can sit out.
        paired:
          type: boolean
          description: Whether it is played in fixed pairs, who sit opposite each other.
        options:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Option'
        card_values:
          type: object
          description: Each card's value, for the number of players in `example`.
          additionalProperties:
            type: integer
        card_values_by_players:
          type: object
          description: Card values for player counts that differ.
          additionalProperties: {}
        finding_codes:
          type: array
          items:
            $ref: '#/components/schemas/FindingCode'
        example:
          description: An example of a JSON record of this game.
          $ref: '#/components/schemas/Record'
        example_log:
          type: string
          description: The same example, written as a plain-text log.
        templates:
          type: object
          additionalProperties:
            type: string
      required:
      - aliases
      - card_values
      - card_values_by_players
      - example
      - example_log
      - finding_codes
      - fixed_seats
      - game
      - how_to_play
      - name
      - options
      - paired
      - players
      - templates
      - title
      - usual_players
      additionalProperties: true
    Games:
      type: object
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/Game'
      required:
      - games
      additionalProperties: true
    Health:
      type: object
      properties:
        status:
          type: string
          description: ok, or degraded if there are `troubles` or the league database is down.
        cache:
          type: string
          description: 'The kind of cache in use: redis or embedded.'
        leagues:
          type: string
          description: 'The league database: ok, down, or off if there is none.'
        troubles:
          type: object
          description: Advice on each current cache or disk problem, by its code.
          additionalProperties:
            type: string
      required:
      - status
      additionalProperties: true
    Room:
      type: object
      properties:
        matches:
          type: integer
        versions:
          type: integer
        bytes:
          type: integer
      required:
      - bytes
      - matches
      - versions
      additionalProperties: true
    MadeLeague:
      type: object
      properties:
        rank_by:
          type: string
          description: One of total, wins, average, rating, place_points, win_rate. A list such as wins,total
            breaks ties.
        min_hands:
          type: integer
          description: A player with fewer hands than this has no rank.
        best:
          type:
          - integer
          - 'null'
          description: Count only each player's best N matches. 0 means all.
        provisional:
          type: boolean
          description: Whether the complete hands of an incomplete match count.
        date_order:
          type:
          - string
          - 'null'
          description: 'How to read a date that could be two days: day_first, month_first, year_first.'
        place_points:
          type: string
          description: The points for each place at a table, from the first down, such as 4,3,2,1.
        team_best:
          type:
          - integer
          - 'null'
          description: Count only each team's best N players. 0 means all.
        id:
          type: string
          description: The id in the members' link. Anyone who has it can read the league.
        name:
          type: string
        game:
          type: string
        options:
          description: The league's house rules, without the defaults.
          $ref: '#/components/schemas/OptionsInForce'
        house_rules:
          type: string
          description: The same house rules as `options`, written as in a log.
        aliases:
          type: object
          additionalProperties:
            type: string
        dismissed:
          type: array
          description: The ids of the warnings that the standings leave out.
          items:
            type: string
        created:
          type: string
        kept_until:
          type:
          - string
          - 'null'
          description: When a deleted league will be erased. Null unless it is deleted.
        role:
          type:
          - string
          - 'null'
          description: The kind of league key sent with the request. Null if none was.
        current_event:
          type:
          - integer
          - 'null'
          description: The id of the event that was last seated.
        used:
          description: How much the league stores at present.
          $ref: '#/components/schemas/Room'
        most:
          description: The most that the league may store.
          $ref: '#/components/schemas/Room'
        director_key:
          type: string
          description: The director's key. Save it, because it is never shown again.
        scorer_key:
          type: string
          description: The scorers' key. Save it, because it is never shown again.
      required:
      - aliases
      - best
      - created
      - date_order
      - director_key
      - dismissed
      - game
      - house_rules
      - id
      - kept_until
      - min_hands
      - most
      - name
      - options
      - place_points
      - provisional
      - rank_by
      - role
      - scorer_key
      - team_best
      - used
      additionalProperties: true
    NewLeague:
      type: object
      properties:
        rank_by:
          description: One of total, wins, average, rating, place_points, win_rate. A list such as wins,total
            breaks ties.
          anyOf:
          - type: string
          - type: array
            items:
              anyOf:
              - type: integer
              - type: string
          - type: 'null'
        min_hands:
          description: A player with fewer hands than this has no rank.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        best:
          description: Count only each player's best N matches. 0 means all.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        provisional:
          description: Whether the complete hands of an incomplete match count.
          anyOf:
          - type: boolean
          - type: string
          - type: 'null'
        date_order:
          description: 'How to read a date that could be two days: day_first, month_first, year_first.'
          anyOf:
          - type: string
          - type: 'null'
        place_points:
          description: The points for each place at a table, from the first down, such as 4,3,2,1.
          anyOf:
          - type: string
          - type: array
            items:
              anyOf:
              - type: integer
              - type: string
          - type: 'null'
        team_best:
          description: Count only each team's best N players. 0 means all.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        name:
          description: What the league is called.
          type: string
        options:
          description: Default house rules, as an object or as a log's text.
          anyOf:
          - $ref: '#/components/schemas/Options'
          - type: string
          - type: 'null'
        aliases:
          description: Maps other spellings to the name to count them under.
          anyOf:
          - type: object
            additionalProperties:
              type: string
          - type: 'null'
        dismissed:
          description: The ids of warnings to hide.
          anyOf:
          - type: array
            items:
              anyOf:
              - type: integer
              - type: string
          - type: 'null'
        game:
          description: The game, such as pik-dame. It can't be changed later.
          type: string
      required:
      - game
      - name
      additionalProperties: false
    KeptLeague:
      type: object
      properties:
        rank_by:
          type: string
          description: One of total, wins, average, rating, place_points, win_rate. A list such as wins,total
            breaks ties.
        min_hands:
          type: integer
          description: A player with fewer hands than this has no rank.
        best:
          type:
          - integer
          - 'null'
          description: Count only each player's best N matches. 0 means all.
        provisional:
          type: boolean
          description: Whether the complete hands of an incomplete match count.
        date_order:
          type:
          - string
          - 'null'
          description: 'How to read a date that could be two days: day_first, month_first, year_first.'
        place_points:
          type: string
          description: The points for each place at a table, from the first down, such as 4,3,2,1.
        team_best:
          type:
          - integer
          - 'null'
          description: Count only each team's best N players. 0 means all.
        id:
          type: string
          description: The id in the members' link. Anyone who has it can read the league.
        name:
          type: string
        game:
          type: string
        options:
          description: The league's house rules, without the defaults.
          $ref: '#/components/schemas/OptionsInForce'
        house_rules:
          type: string
          description: The same house rules as `options`, written as in a log.
        aliases:
          type: object
          additionalProperties:
            type: string
        dismissed:
          type: array
          description: The ids of the warnings that the standings leave out.
          items:
            type: string
        created:
          type: string
        kept_until:
          type:
          - string
          - 'null'
          description: When a deleted league will be erased. Null unless it is deleted.
        role:
          type:
          - string
          - 'null'
          description: The kind of league key sent with the request. Null if none was.
        current_event:
          type:
          - integer
          - 'null'
          description: The id of the event that was last seated.
        used:
          description: How much the league stores at present.
          $ref: '#/components/schemas/Room'
        most:
          description: The most that the league may store.
          $ref: '#/components/schemas/Room'
      required:
      - aliases
      - best
      - created
      - date_order
      - dismissed
      - game
      - house_rules
      - id
      - kept_until
      - min_hands
      - most
      - name
      - options
      - place_points
      - provisional
      - rank_by
      - role
      - team_best
      - used
      additionalProperties: true
    LeagueChange:
      description: Each setting that is given replaces the old value. null restores the default.
      type: object
      properties:
        rank_by:
          description: One of total, wins, average, rating, place_points, win_rate. A list such as wins,total
            breaks ties.
          anyOf:
          - type: string
          - type: array
            items:
              anyOf:
              - type: integer
              - type: string
          - type: 'null'
        min_hands:
          description: A player with fewer hands than this has no rank.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        best:
          description: Count only each player's best N matches. 0 means all.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        provisional:
          description: Whether the complete hands of an incomplete match count.
          anyOf:
          - type: boolean
          - type: string
          - type: 'null'
        date_order:
          description: 'How to read a date that could be two days: day_first, month_first, year_first.'
          anyOf:
          - type: string
          - type: 'null'
        place_points:
          description: The points for each place at a table, from the first down, such as 4,3,2,1.
          anyOf:
          - type: string
          - type: array
            items:
              anyOf:
              - type: integer
              - type: string
          - type: 'null'
        team_best:
          description: Count only each team's best N players. 0 means all.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        name:
          description: What the league is called.
          anyOf:
          - type: string
          - type: 'null'
        options:
          description: Default house rules, as an object or as a log's text.
          anyOf:
          - $ref: '#/components/schemas/Options'
          - type: string
          - type: 'null'
        aliases:
          description: Maps other spellings to the name to count them under.
          anyOf:
          - type: object
            additionalProperties:
              type: string
          - type: 'null'
        dismissed:
          description: The ids of warnings to hide.
          anyOf:
          - type: array
            items:
              anyOf:
              - type: integer
              - type: string
          - type: 'null'
        game:
          description: If given, this must be the league's game, which can't be changed.
          anyOf:
          - type: string
          - type: 'null'
        take_back_rules:
          description: True undoes the last change made with `apply_to_earlier`.
          anyOf:
          - type: boolean
          - type: string
          - type: 'null'
        apply_to_earlier:
          description: True applies the house rules to the existing matches too.
          anyOf:
          - type: boolean
          - type: string
          - type: 'null'
      additionalProperties: false
    NewKey:
      type: object
      properties:
        kind:
          type: string
        match:
          type:
          - string
          - 'null'
        key:
          type: string
          description: The new key. Save it, because only a table's is ever shown again.
      required:
      - key
      - kind
      - match
      additionalProperties: true
    KeyRequest:
      description: A new key replaces the old key of its kind. A table key replaces only its own match's
        key.
      type: object
      properties:
        kind:
          description: One of director, scorer or table.
          type: string
        match:
          description: For a table key, the name of its match.
          anyOf:
          - type: string
          - type: 'null'
        players:
          description: For a table key, the players whose hands it may write.
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
      required:
      - kind
      additionalProperties: false
    TableKey:
      type: object
      properties:
        match:
          type: string
        players:
          type: array
          description: The players who were named with the key.
          items:
            type: string
        key:
          type:
          - string
          - 'null'
          description: Null if it was made with another director's key, or an older release.
      required:
      - key
      - match
      - players
      additionalProperties: true
    TableKeyList:
      type: object
      properties:
        tables:
          type: array
          items:
            $ref: '#/components/schemas/TableKey'
      required:
      - tables
      additionalProperties: true
    TableKeyChange:
      type: object
      properties:
        players:
          description: The players whose hands the key may write.
          type: array
          items:
            type: string
      required:
      - players
      additionalProperties: false
    QrCode:
      type: object
      properties:
        rows:
          type: array
          description: 'The QR code''s rows: 1 is a dark square, 0 a light one. Add a light margin of
            4.'
          items:
            type: string
      required:
      - rows
      additionalProperties: true
    QrRequest:
      type: object
      properties:
        text:
          description: The text to encode, such as a link.
          type: string
      required:
      - text
      additionalProperties: false
    MatchResult:
      type: object
      properties:
        match:
          type: integer
          description: The match's number in a file with several, counted from 1.
        worksheet:
          type: string
        game:
          type:
          - string
          - 'null'
          description: Null if the match can't be read.
        date:
          type:
          - string
          - 'null'
          description: The match's date. Null if it is in doubt, or the match is left out.
        round:
          type:
          - string
          - 'null'
          description: The match's Round label.
        table:
          type:
          - string
          - 'null'
          description: The match's Table label.
        players:
          type: array
          items:
            type: string
        totals:
          type: object
          description: Each player's total, with the director's decisions.
          additionalProperties:
            type: integer
        progress:
          type:
          - string
          - 'null'
          description: 'How far the match has got: finished, in_play, short or unscored.'
        ruling:
          type:
          - string
          - 'null'
        valid:
          type: boolean
        status:
          type: string
          description: counted, provisional, or the code for why the standings leave the match out.
        reason:
          type:
          - string
          - 'null'
          description: Why the match is provisional or left out. Null if it is counted.
      required:
      - date
      - game
      - players
      - progress
      - reason
      - round
      - ruling
      - status
      - table
      - totals
      - valid
      additionalProperties: true
    ListedMatch:
      type: object
      properties:
        version:
          type: integer
          description: The number of this version of the file, counted from 1.
        time:
          type: string
        by:
          type: string
          description: The kind of key that sent this version.
        matches:
          type: integer
          description: The number of matches in the file.
        name:
          type: string
        etag:
          type: string
          description: Send this as `If-Match` when replacing the file.
        added:
          type: string
        withdrawn:
          type: boolean
        locked:
          type: boolean
        in_play:
          type: boolean
          description: Whether it is being saved hand by hand, and hasn't been confirmed.
        confirmed:
          type: boolean
          description: Whether its totals are confirmed, which locks it against the table.
        counted_version:
          type: integer
          description: 'The version that counts: the latest, unless that can''t be read.'
        open_questions:
          type: integer
          description: How many questions about the file are waiting for an answer.
        results:
          type: array
          description: One for each match in the file. Empty if it is withdrawn.
          items:
            $ref: '#/components/schemas/MatchResult'
      required:
      - added
      - by
      - confirmed
      - counted_version
      - etag
      - in_play
      - locked
      - matches
      - name
      - open_questions
      - results
      - time
      - version
      - withdrawn
      additionalProperties: true
    MatchList:
      type: object
      properties:
        matches:
          type: array
          description: The league's files in the order added, after any that have questions.
          items:
            $ref: '#/components/schemas/ListedMatch'
      required:
      - matches
      additionalProperties: true
    KeptMatch:
      type: object
      properties:
        version:
          type: integer
          description: The number of this version of the file, counted from 1.
        time:
          type: string
        by:
          type: string
          description: The kind of key that sent this version.
        matches:
          type: integer
          description: The number of matches in the file.
        name:
          type: string
        etag:
          type: string
          description: Send this as `If-Match` when replacing the file.
        added:
          type: string
        withdrawn:
          type: boolean
        locked:
          type: boolean
        in_play:
          type: boolean
          description: Whether it is being saved hand by hand, and hasn't been confirmed.
        confirmed:
          type: boolean
          description: Whether its totals are confirmed, which locks it against the table.
        counted_version:
          type: integer
          description: 'The version that counts: the latest, unless that can''t be read.'
        open_questions:
          type: integer
          description: How many questions about the file are waiting for an answer.
      required:
      - added
      - by
      - confirmed
      - counted_version
      - etag
      - in_play
      - locked
      - matches
      - name
      - open_questions
      - time
      - version
      - withdrawn
      additionalProperties: true
    KeptVerdict:
      type: object
      properties:
        id:
          type: string
          description: For `/v1/verdicts/{id}`. Absent in a batch or with `store=false`.
        game:
          type: string
        players:
          type: array
          items:
            type: string
        options:
          description: The house rules used, with every default filled in.
          $ref: '#/components/schemas/OptionsInForce'
        meta:
          type:
          - object
          - 'null'
          description: The record's `meta`, unchanged.
          additionalProperties: {}
        valid:
          type: boolean
          description: False if there is any finding other than a notice.
        ruling:
          type: string
          description: A summary of the verdict in a few sentences.
        summary:
          type: string
          description: The ruling without its questions and without what couldn't be checked.
        unchecked:
          type: array
          description: What couldn't be checked. The ruling says it too.
          items:
            $ref: '#/components/schemas/Unchecked'
        findings:
          type: array
          description: What Cardref found wrong or had to assume, in order of play.
          items:
            $ref: '#/components/schemas/Finding'
        findings_unlisted:
          type: integer
          description: How many findings were left out of a long list.
        hands:
          type: array
          items:
            $ref: '#/components/schemas/HandVerdict'
        opening_totals:
          type: object
          description: Each player's total before the record's first hand.
          additionalProperties:
            type: integer
        totals:
          type: object
          description: Each player's total after all complete hands and adjustments.
          additionalProperties:
            type: integer
        standings:
          type: array
          description: The players' ranks and totals, best first.
          items:
            $ref: '#/components/schemas/Standing'
        finished:
          type: boolean
          description: Whether the match is decided. If it has no set end, one complete hand is enough.
        ended:
          type: boolean
          description: Whether the match has reached its length or target, so no more hands count.
        winners:
          type: array
          description: The winners of the match. Empty until `finished` is true.
          items:
            type: string
        source:
          description: The upload as text, with `detail=replay`.
          $ref: '#/components/schemas/Source'
        kept:
          description: The stored file that this verdict is for.
          $ref: '#/components/schemas/KeptMatch'
        withheld:
          type: boolean
          description: Whether a hand in progress is shown without its cards.
      required:
      - ended
      - findings
      - finished
      - game
      - hands
      - kept
      - meta
      - opening_totals
      - options
      - players
      - ruling
      - standings
      - summary
      - totals
      - unchecked
      - valid
      - winners
      - withheld
      additionalProperties: true
    MatchChange:
      type: object
      properties:
        answers:
          description: Answers to the questions about the match's file.
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        withdrawn:
          description: True withdraws the match from the standings. False restores it.
          anyOf:
          - type: boolean
          - type: string
          - type: 'null'
        locked:
          description: Only the director can change a locked match.
          anyOf:
          - type: boolean
          - type: string
          - type: 'null'
        confirmed:
          description: False opens a confirmed match to its table again.
          anyOf:
          - type: boolean
          - type: string
          - type: 'null'
        version:
          description: The number of an earlier version, to add again as the latest.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
      additionalProperties: false
    KeptUnread:
      type: object
      properties:
        kept:
          description: The file, which was stored although it can't be counted.
          $ref: '#/components/schemas/KeptMatch'
        error:
          description: Why the file can't be counted in the standings.
          $ref: '#/components/schemas/Problem'
      required:
      - error
      - kept
      additionalProperties: true
    FileVersion:
      type: object
      properties:
        version:
          type: integer
          description: The number of this version of the file, counted from 1.
        time:
          type: string
        by:
          type: string
          description: The kind of key that sent this version.
        matches:
          type: integer
          description: The number of matches in the file.
        file_name:
          type: string
          description: The match's name, with the ending that suits this version's format.
        bytes:
          type: integer
        sha256:
          type: string
        charset:
          type:
          - string
          - 'null'
        game:
          type: string
        house_rules:
          type: string
          description: The league's house rules that apply to this version.
        options:
          type: string
          description: The league's house rules together with any that were sent with the file.
        players:
          type: array
          items:
            type: string
        figures:
          type:
          - string
          - 'null'
        answers:
          type: array
          description: The answers that this version is read with.
          items:
            type: string
        match:
          type:
          - integer
          - 'null'
      required:
      - answers
      - by
      - bytes
      - charset
      - figures
      - file_name
      - game
      - house_rules
      - match
      - matches
      - options
      - players
      - sha256
      - time
      - version
      additionalProperties: true
    Versions:
      type: object
      properties:
        versions:
          type: array
          description: Every version of the file, oldest first.
          items:
            $ref: '#/components/schemas/FileVersion'
      required:
      - versions
      additionalProperties: true
    Difference:
      type: object
      properties:
        code:
          type: string
          description: The kind of change, such as scores. docs/league-api.md lists them.
        message:
          type: string
        match:
          type: integer
          description: The match's number, if the file has several.
        hand:
          type: integer
        decision:
          type: string
          description: The id of a decision.
        round:
          type:
          - integer
          - 'null'
        name:
          type: string
          description: The setting, house rule, label or spelling that changed.
        about:
          type:
          - string
          - 'null'
          description: The file or the names that a warning was about.
        before: {}
        after: {}
        player:
          type: string
        players:
          type: array
          items:
            type: string
        points:
          type: integer
        reason:
          type:
          - string
          - 'null'
        scores:
          description: 'For each player: name, before and after.'
      required:
      - code
      - message
      additionalProperties: true
    Differences:
      type: object
      properties:
        changes:
          type: array
          items:
            $ref: '#/components/schemas/Difference'
      required:
      - changes
      additionalProperties: true
    TaggedHand:
      type: object
      properties:
        etag:
          type: string
          description: Send this as `If-Match` to change the hand.
        hand:
          description: The hand, as the table wrote it.
          $ref: '#/components/schemas/Hand'
      required:
      - etag
      - hand
      additionalProperties: true
    Decision:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        match:
          type: integer
          description: The match's number, if the file has several.
        hand:
          type: integer
          description: The place that its hand has in the record now, from 1.
        player:
          type: string
        points:
          type: integer
        scores:
          type: object
          description: For an award.
          additionalProperties:
            type: integer
        reason:
          type: string
        time:
          type: string
        gone:
          type:
          - string
          - 'null'
          description: 'What the file no longer has: match, hand or player. Usually null.'
        message:
          type: string
          description: The decision in words.
      required:
      - gone
      - id
      - kind
      - message
      - time
      additionalProperties: true
    HandList:
      type: object
      properties:
        players:
          type: array
          items:
            type: string
        options:
          description: The match's house rules, without the defaults.
          $ref: '#/components/schemas/OptionsInForce'
        start:
          type:
          - object
          - 'null'
          description: The record's `start`, if it has one.
          additionalProperties: {}
        hands:
          type: array
          items:
            $ref: '#/components/schemas/TaggedHand'
        decided:
          description: For each hand, the fields that the decisions add to it.
          type: array
          items:
            $ref: '#/components/schemas/Hand'
        decisions:
          type: array
          items:
            $ref: '#/components/schemas/Decision'
        totals:
          type: object
          description: Each player's total, with the decisions.
          additionalProperties:
            type: integer
        winners:
          type: array
          description: Empty until the match is finished.
          items:
            type: string
        kept:
          description: The stored file.
          $ref: '#/components/schemas/KeptMatch'
      required:
      - decided
      - decisions
      - hands
      - kept
      - options
      - players
      - start
      - totals
      - winners
      additionalProperties: true
    HandsRequest:
      type: object
      properties:
        players:
          description: As in a record.
          type: array
          items:
            type: string
        hands:
          description: As in a record.
          type: array
          items:
            $ref: '#/components/schemas/Hand'
        options:
          description: House rules to set.
          anyOf:
          - $ref: '#/components/schemas/Options'
          - type: 'null'
        meta:
          description: Labels to set.
          anyOf:
          - type: object
            additionalProperties: true
          - type: 'null'
      required:
      - hands
      - players
      additionalProperties: false
    Confirmation:
      type: object
      properties:
        totals:
          description: Every player's total, as the players saw it.
          $ref: '#/components/schemas/Figures'
      required:
      - totals
      additionalProperties: false
    DecisionRequest:
      type: object
      properties:
        kind:
          description: One of penalty, bonus, award, waiver, finish, date, namesake, count_once.
          type: string
        match:
          description: The match's number, if the file has several.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        hand:
          description: The hand's place in the record, from 1.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        player:
          description: The player whom the decision is about.
          anyOf:
          - type: string
          - type: 'null'
        points:
          description: 'The points to add: negative for a penalty. In an award, a score.'
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        scores:
          description: For an award, the hand's scores.
          anyOf:
          - $ref: '#/components/schemas/Figures'
          - type: 'null'
        trick:
          description: For a waiver, the trick's number.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        turn:
          description: For a waiver, the turn's number.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        move:
          description: For a waiver, the card's position among those played in the hand.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        card:
          description: For a waiver, the card played.
          anyOf:
          - type: string
          - type: 'null'
        code:
          description: For a waiver, the finding's code.
          anyOf:
          - type: string
          - type: 'null'
        date:
          description: The day on which the match was played, as 2026-11-13.
          anyOf:
          - type: string
          - type: 'null'
        counts_as:
          description: For a namesake, the name that this player has in the standings.
          anyOf:
          - type: string
          - type: 'null'
        reason:
          description: Why. Members can read it.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - kind
      additionalProperties: false
    DecisionList:
      type: object
      properties:
        decisions:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/Decision'
      required:
      - decisions
      additionalProperties: true
    Change:
      type: object
      properties:
        number:
          type: integer
          description: The entry's number, which is also the id of its event.
        changes:
          type: array
          description: What the change altered, where that is known.
          items:
            $ref: '#/components/schemas/Difference'
        time:
          type: string
        by:
          type: string
          description: 'Who made the change: director, scorer, table, operator or upgrade.'
        action:
          type: string
          description: What was done, such as added or withdrawn. docs/league-api.md lists them.
        name:
          type:
          - string
          - 'null'
          description: The name of the match that was changed, if any.
        version:
          type:
          - integer
          - 'null'
          description: The match's version number after the change.
        earlier:
          type:
          - object
          - 'null'
          description: For a change of settings, their previous values.
          additionalProperties: {}
      required:
      - action
      - by
      - changes
      - earlier
      - name
      - number
      - time
      - version
      additionalProperties: true
    History:
      type: object
      properties:
        history:
          type: array
          description: The changes to the league, latest first.
          items:
            $ref: '#/components/schemas/Change'
      required:
      - history
      additionalProperties: true
    Form:
      type: object
      properties:
        index:
          type: integer
          description: The position of the record or file in the batch, counted from 0.
        file:
          type: string
          description: The uploaded file's name.
        match:
          type: integer
          description: The match's number in a file with several, counted from 1.
        worksheet:
          type: string
          description: The worksheet's title, if the matches are on several.
        date:
          type:
          - string
          - 'null'
        total:
          type: integer
        hands:
          type: integer
        place:
          type:
          - integer
          - 'null'
          description: The player's final place in the match. Null if they played no hand.
        won:
          type: boolean
        provisional:
          type: boolean
        progress:
          type: string
          description: 'How far the match has got: finished, in_play, short or unscored.'
        rating:
          type:
          - number
          - 'null'
          description: The player's rating after this match.
      required:
      - date
      - hands
      - index
      - place
      - progress
      - provisional
      - rating
      - total
      - won
      additionalProperties: true
    Rival:
      type: object
      properties:
        player:
          type: string
        id:
          type: string
          description: The player's id. A league's members see only a number for namesakes.
        matches:
          type: integer
          description: The number of matches that the player and this opponent both played in.
        ahead:
          type: integer
          description: The number of matches in which the player finished ahead of this opponent.
        level:
          type: integer
          description: The number of matches in which the two finished level.
        behind:
          type: integer
          description: The number of matches in which the player finished behind this opponent.
      required:
      - ahead
      - behind
      - level
      - matches
      - player
      additionalProperties: true
    Partner:
      type: object
      properties:
        player:
          type: string
        id:
          type: string
          description: The player's id. A league's members see only a number for namesakes.
        hands:
          type: integer
          description: The number of hands that the player played with this partner.
        total:
          type: integer
          description: The sum of the player's own scores in the hands with this partner.
        average:
          type:
          - number
          - 'null'
          description: The player's average score per hand with this partner.
      required:
      - average
      - hands
      - player
      - total
      additionalProperties: true
    Career:
      type: object
      properties:
        total:
          type: integer
          description: The sum of the scores.
        wins:
          type: integer
          description: The number of matches won.
        average:
          type:
          - number
          - 'null'
          description: The score per hand. Only if `rank_by` includes it.
        rating:
          type:
          - number
          - 'null'
          description: An estimate of skill. Only if `rank_by` includes it.
        place_points:
          type:
          - number
          - 'null'
          description: The points for places at the tables. Only if `rank_by` includes it.
        win_rate:
          type:
          - number
          - 'null'
          description: The share of matches won, from 0 to 1. Only if `rank_by` includes it.
        rank:
          type:
          - integer
          - 'null'
          description: Null for a player who is unranked, or has fewer than `min_hands`.
        matches:
          type: integer
        hands:
          type: integer
        provisional:
          type: boolean
          description: True if the row counts an incomplete match.
        player:
          type: string
        id:
          type: string
          description: The player's id. A league's members see only a number for namesakes.
        illegal_plays:
          type: integer
        doubtful_plays:
          type: integer
          description: How many of the `illegal_plays` are doubtful.
        played:
          type: integer
          description: With `best`, the number of matches played, counted or not.
        byes:
          type: integer
          description: How many byes count, if any do.
        number:
          type: integer
          description: The start number, if the league has a roster.
        team:
          type: string
        needs_attention:
          type: boolean
          description: True if a warning affects the row.
        evenings:
          type: object
          description: Totals by date.
          additionalProperties:
            type: integer
        rounds:
          type: object
          description: Totals by round.
          additionalProperties:
            type: integer
        round_place_points:
          type: object
          description: Place points by round, if shown. Null until a match ends.
          additionalProperties:
            type:
            - number
            - 'null'
        form:
          type: array
          description: The player's result in each of their matches, in order of date.
          items:
            $ref: '#/components/schemas/Form'
        head_to_head:
          type: array
          items:
            $ref: '#/components/schemas/Rival'
        partners:
          type: array
          description: The player's results with each partner, best first.
          items:
            $ref: '#/components/schemas/Partner'
        bids:
          type: integer
          description: The number of auctions that the player won.
        bids_made:
          type: integer
          description: The number of the player's winning bids that were made.
      required:
      - bids
      - bids_made
      - doubtful_plays
      - form
      - hands
      - head_to_head
      - illegal_plays
      - matches
      - partners
      - player
      - rank
      - total
      - wins
      additionalProperties: true
    Comparison:
      description: How a file compares with a league's files. Date, players and ruling are its first match's.
      type: object
      properties:
        known_as:
          type:
          - string
          - 'null'
          description: The name of a match that has a version identical to this file.
        like:
          description: The stored file that this may be a version of.
          anyOf:
          - $ref: '#/components/schemas/ListedMatch'
          - type: 'null'
        like_match:
          type: integer
          description: The similar match's number, if `like` has several.
        matches:
          type: integer
          description: The number of matches in the uploaded file.
        date:
          type:
          - string
          - 'null'
        players:
          type: array
          items:
            type: string
        ruling:
          type:
          - string
          - 'null'
          description: A summary of the verdict. Null if the match can't be read.
        changes:
          type: array
          description: With `replaces`, what would change.
          items:
            $ref: '#/components/schemas/Difference'
      required:
      - date
      - known_as
      - like
      - matches
      - players
      - ruling
      additionalProperties: true
    Preview:
      type: object
      properties:
        standings:
          description: The standings that the league would have.
          $ref: '#/components/schemas/League'
        results:
          type: array
          description: For each file in turn, the results of its matches.
          items:
            type: array
            items:
              $ref: '#/components/schemas/MatchResult'
        player:
          description: The record of the player in the query.
          $ref: '#/components/schemas/Career'
      required:
      - results
      - standings
      additionalProperties: true
    SeatedRound:
      type: object
      properties:
        tables:
          type: array
          description: Each table in order of play. The last player deals first.
          items:
            type: array
            items:
              type: string
        byes:
          type: array
          items:
            type: string
      required:
      - byes
      - tables
      additionalProperties: true
    Seating:
      type: object
      properties:
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/SeatedRound'
      required:
      - rounds
      additionalProperties: true
    SeatingRequest:
      type: object
      properties:
        game:
          description: The game, such as pik-dame.
          type: string
        players:
          description: Who is to be seated. For swiss and standing, list them from the leader down.
          type: array
          items:
            anyOf:
            - type: string
            - $ref: '#/components/schemas/Entrant'
        rounds:
          description: How many more rounds to plan.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        played:
          description: The rounds so far, in the form of the answer. They may name people who have left.
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/PlayedRound'
          - type: 'null'
        method:
          description: fresh (the default) avoids repeats, swiss also seats near in the standings, and
            standing seats strictly in their order.
          anyOf:
          - type: string
          - type: 'null'
        seed:
          description: Another seed gives another seating. The default is 0.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        table_size:
          description: How many play at a table.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        options:
          description: The house rules.
          anyOf:
          - $ref: '#/components/schemas/Options'
          - type: 'null'
      required:
      - game
      - players
      additionalProperties: false
    Member:
      type: object
      properties:
        id:
          type: integer
          description: It never changes, and events know the player by it.
        name:
          type: string
        label:
          type: string
          description: Their name in matches and standings. A shared name has the start number too.
        number:
          type: integer
          description: The start number.
        team:
          type:
          - string
          - 'null'
        ranked:
          type: boolean
        partner:
          type:
          - integer
          - 'null'
          description: The id of their fixed partner.
      required:
      - id
      - label
      - name
      - number
      - partner
      - ranked
      - team
      additionalProperties: true
    Roster:
      type: object
      properties:
        players:
          type: array
          description: Everyone on the roster, in the order added.
          items:
            $ref: '#/components/schemas/Member'
      required:
      - players
      additionalProperties: true
    GrownRoster:
      type: object
      properties:
        players:
          type: array
          description: Everyone on the roster, in the order added.
          items:
            $ref: '#/components/schemas/Member'
        listed:
          type: array
          description: The id of each player in the request, whether new or not.
          items:
            type: integer
        added:
          type: array
          description: The ids of those who are new.
          items:
            type: integer
        ignored:
          type: array
          description: The headings of the columns that weren't read, and any title above them.
          items:
            type: string
      required:
      - added
      - ignored
      - listed
      - players
      additionalProperties: true
    RosterRequest:
      type: object
      properties:
        players:
          description: 'The players to add: a list, or a text with a line for each.'
          anyOf:
          - type: array
            items:
              anyOf:
              - type: string
              - $ref: '#/components/schemas/NewMember'
          - type: string
      required:
      - players
      additionalProperties: false
    MemberChange:
      description: null clears the team or the partner.
      type: object
      properties:
        team:
          description: Their club or team.
          anyOf:
          - type: string
          - type: 'null'
        number:
          description: Their start number. No two may share one.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        ranked:
          description: False leaves them without a rank, as for a stand-in.
          anyOf:
          - type: boolean
          - type: string
          - type: 'null'
        name:
          description: Their earlier matches follow them to this name.
          anyOf:
          - type: string
          - type: 'null'
        partner:
          description: In a game for pairs, the id of their fixed partner.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
      additionalProperties: false
    EventPlayer:
      type: object
      properties:
        id:
          type: integer
          description: It never changes, and events know the player by it.
        name:
          type: string
        label:
          type: string
          description: Their name in matches and standings. A shared name has the start number too.
        number:
          type: integer
          description: The start number.
        team:
          type:
          - string
          - 'null'
        ranked:
          type: boolean
        partner:
          type:
          - integer
          - 'null'
          description: The id of their fixed partner.
        status:
          type: string
          description: absent, present or withdrawn.
        ranked_here:
          type: boolean
          description: False if they have no rank in this event alone.
      required:
      - id
      - label
      - name
      - number
      - partner
      - ranked
      - ranked_here
      - status
      - team
      additionalProperties: true
    EventTable:
      type: object
      properties:
        number:
          type: integer
        match:
          type: string
          description: The name of its match in the league.
        players:
          type: array
          description: Their ids, in order of play. The last deals first.
          items:
            type: integer
        names:
          type: array
          description: 'What its match calls them: their labels when it began.'
          items:
            type: string
        status:
          type: string
          description: missing, playing, unsettled (it needs the director) or finished.
        totals:
          type: object
          description: Each player's total so far, by their name in the match.
          additionalProperties:
            type: integer
      required:
      - match
      - names
      - number
      - players
      - status
      - totals
      additionalProperties: true
    Clock:
      type: object
      properties:
        ends:
          type:
          - string
          - 'null'
          description: When the time is up, if the clock is running.
        seconds_left:
          type:
          - integer
          - 'null'
          description: If it isn't running.
      required:
      - ends
      - seconds_left
      additionalProperties: true
    BlankSheet:
      type: object
      properties:
        players:
          type: integer
          description: The size of the tables that this is for.
        hands:
          type:
          - integer
          - 'null'
          description: The length of their matches, if it is fixed.
        out:
          type: array
          description: For each hand until it repeats, the seats that sit out.
          items:
            type: array
            items:
              type: integer
        pairs:
          type: array
          description: The seats of the fixed pairs. Seats count from 0.
          items:
            type: array
            items:
              type: integer
        sum:
          type:
          - integer
          - 'null'
          description: What each hand's scores add up to, if that is fixed.
      required:
      - hands
      - out
      - pairs
      - players
      - sum
      additionalProperties: true
    EventRound:
      type: object
      properties:
        number:
          type: integer
        method:
          type: string
        tables:
          type: array
          items:
            $ref: '#/components/schemas/EventTable'
        byes:
          type: array
          description: The ids of those who have a bye.
          items:
            type: integer
        clock:
          description: Null if the round has none.
          anyOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
        sheets:
          type: array
          description: One for each size of table.
          items:
            $ref: '#/components/schemas/BlankSheet'
      required:
      - byes
      - clock
      - method
      - number
      - sheets
      - tables
      additionalProperties: true
    LeagueEvent:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        date:
          type: string
        planned_rounds:
          type: integer
        options:
          description: House rules on top of the league's.
          $ref: '#/components/schemas/OptionsInForce'
        table_size:
          type:
          - integer
          - 'null'
        minutes:
          type:
          - integer
          - 'null'
        rank_by:
          type:
          - string
          - 'null'
          description: Null means the league's.
        seed:
          type: integer
        bye_total:
          type: integer
        bye_place_points:
          type:
          - integer
          - 'null'
          description: Null means the average of the scale.
        bye_wins:
          type: boolean
        seated_rounds:
          type: integer
        present:
          type: integer
          description: How many players are checked in.
        players:
          type: array
          description: The whole roster.
          items:
            $ref: '#/components/schemas/EventPlayer'
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/EventRound'
        standings:
          description: The event's own, with rounds and teams.
          $ref: '#/components/schemas/League'
      required:
      - bye_place_points
      - bye_total
      - bye_wins
      - date
      - id
      - minutes
      - name
      - options
      - planned_rounds
      - players
      - present
      - rank_by
      - rounds
      - seated_rounds
      - seed
      - standings
      - table_size
      additionalProperties: true
    MadeEvent:
      type: object
      properties:
        rank_by:
          type: string
          description: One of total, wins, average, rating, place_points, win_rate. A list such as wins,total
            breaks ties.
        min_hands:
          type: integer
          description: A player with fewer hands than this has no rank.
        best:
          type:
          - integer
          - 'null'
          description: Count only each player's best N matches. 0 means all.
        provisional:
          type: boolean
          description: Whether the complete hands of an incomplete match count.
        date_order:
          type:
          - string
          - 'null'
          description: 'How to read a date that could be two days: day_first, month_first, year_first.'
        place_points:
          type: string
          description: The points for each place at a table, from the first down, such as 4,3,2,1.
        team_best:
          type:
          - integer
          - 'null'
          description: Count only each team's best N players. 0 means all.
        id:
          type: string
          description: The id in the members' link. Anyone who has it can read the league.
        name:
          type: string
        game:
          type: string
        options:
          description: The league's house rules, without the defaults.
          $ref: '#/components/schemas/OptionsInForce'
        house_rules:
          type: string
          description: The same house rules as `options`, written as in a log.
        aliases:
          type: object
          additionalProperties:
            type: string
        dismissed:
          type: array
          description: The ids of the warnings that the standings leave out.
          items:
            type: string
        created:
          type: string
        kept_until:
          type:
          - string
          - 'null'
          description: When a deleted league will be erased. Null unless it is deleted.
        role:
          type:
          - string
          - 'null'
          description: The kind of league key sent with the request. Null if none was.
        current_event:
          type:
          - integer
          - 'null'
          description: The id of the event that was last seated.
        used:
          description: How much the league stores at present.
          $ref: '#/components/schemas/Room'
        most:
          description: The most that the league may store.
          $ref: '#/components/schemas/Room'
        director_key:
          type: string
          description: The director's key. Save it, because it is never shown again.
        scorer_key:
          type: string
          description: The scorers' key. Save it, because it is never shown again.
        event:
          description: The new league's only event.
          $ref: '#/components/schemas/LeagueEvent'
      required:
      - aliases
      - best
      - created
      - date_order
      - director_key
      - dismissed
      - event
      - game
      - house_rules
      - id
      - kept_until
      - min_hands
      - most
      - name
      - options
      - place_points
      - provisional
      - rank_by
      - role
      - scorer_key
      - team_best
      - used
      additionalProperties: true
    LoneEvent:
      description: An event that gets a league of its own.
      type: object
      properties:
        name:
          description: What the event is called.
          type: string
        date:
          description: Its day, as 2026-11-13. The default is today.
          anyOf:
          - type: string
          - type: 'null'
        planned_rounds:
          description: How many rounds to plan. The default is 3.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        options:
          description: House rules on top of the league's, for new rounds.
          anyOf:
          - $ref: '#/components/schemas/Options'
          - type: string
          - type: 'null'
        table_size:
          description: How many play at a table.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        minutes:
          description: The time on each new round's clock, if it has one.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        rank_by:
          description: One of total, wins, average, rating, place_points, win_rate. A list such as wins,total
            breaks ties.
          anyOf:
          - type: string
          - type: array
            items:
              anyOf:
              - type: integer
              - type: string
          - type: 'null'
        seed:
          description: Another seed gives other seatings. The default is random.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        bye_total:
          description: What a bye adds to a player's total. The default is 0.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        bye_place_points:
          description: A bye's place points. The default is the scale's average.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        bye_wins:
          description: Whether a bye counts as a win.
          anyOf:
          - type: boolean
          - type: string
          - type: 'null'
        players:
          description: 'The players to add: a list, or a text with a line for each.'
          anyOf:
          - type: array
            items:
              anyOf:
              - type: string
              - $ref: '#/components/schemas/NewMember'
          - type: string
          - type: 'null'
        game:
          description: The game, such as pik-dame.
          type: string
      required:
      - game
      - name
      additionalProperties: false
    NewEvent:
      description: The settings of a new event.
      type: object
      properties:
        name:
          description: What the event is called.
          type: string
        date:
          description: Its day, as 2026-11-13. The default is today.
          anyOf:
          - type: string
          - type: 'null'
        planned_rounds:
          description: How many rounds to plan. The default is 3.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        options:
          description: House rules on top of the league's, for new rounds.
          anyOf:
          - $ref: '#/components/schemas/Options'
          - type: string
          - type: 'null'
        table_size:
          description: How many play at a table.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        minutes:
          description: The time on each new round's clock, if it has one.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        rank_by:
          description: One of total, wins, average, rating, place_points, win_rate. A list such as wins,total
            breaks ties.
          anyOf:
          - type: string
          - type: array
            items:
              anyOf:
              - type: integer
              - type: string
          - type: 'null'
        seed:
          description: Another seed gives other seatings. The default is random.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        bye_total:
          description: What a bye adds to a player's total. The default is 0.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        bye_place_points:
          description: A bye's place points. The default is the scale's average.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        bye_wins:
          description: Whether a bye counts as a win.
          anyOf:
          - type: boolean
          - type: string
          - type: 'null'
        players:
          description: 'The players to add: a list, or a text with a line for each.'
          anyOf:
          - type: array
            items:
              anyOf:
              - type: string
              - $ref: '#/components/schemas/NewMember'
          - type: string
          - type: 'null'
      required:
      - name
      additionalProperties: false
    ListedEvent:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        date:
          type: string
        planned_rounds:
          type: integer
        options:
          description: House rules on top of the league's.
          $ref: '#/components/schemas/OptionsInForce'
        table_size:
          type:
          - integer
          - 'null'
        minutes:
          type:
          - integer
          - 'null'
        rank_by:
          type:
          - string
          - 'null'
          description: Null means the league's.
        seed:
          type: integer
        bye_total:
          type: integer
        bye_place_points:
          type:
          - integer
          - 'null'
          description: Null means the average of the scale.
        bye_wins:
          type: boolean
        seated_rounds:
          type: integer
        present:
          type: integer
          description: How many players are checked in.
      required:
      - bye_place_points
      - bye_total
      - bye_wins
      - date
      - id
      - minutes
      - name
      - options
      - planned_rounds
      - present
      - rank_by
      - seated_rounds
      - seed
      - table_size
      additionalProperties: true
    Calendar:
      type: object
      properties:
        events:
          type: array
          description: The latest first.
          items:
            $ref: '#/components/schemas/ListedEvent'
      required:
      - events
      additionalProperties: true
    EventChange:
      description: Each setting that is given replaces the old value. null restores the default.
      type: object
      properties:
        name:
          description: What the event is called.
          anyOf:
          - type: string
          - type: 'null'
        date:
          description: Its day, as 2026-11-13. The default is today.
          anyOf:
          - type: string
          - type: 'null'
        planned_rounds:
          description: How many rounds to plan. The default is 3.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        options:
          description: House rules on top of the league's, for new rounds.
          anyOf:
          - $ref: '#/components/schemas/Options'
          - type: string
          - type: 'null'
        table_size:
          description: How many play at a table.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        minutes:
          description: The time on each new round's clock, if it has one.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        rank_by:
          description: One of total, wins, average, rating, place_points, win_rate. A list such as wins,total
            breaks ties.
          anyOf:
          - type: string
          - type: array
            items:
              anyOf:
              - type: integer
              - type: string
          - type: 'null'
        seed:
          description: Another seed gives other seatings. The default is random.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        bye_total:
          description: What a bye adds to a player's total. The default is 0.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        bye_place_points:
          description: A bye's place points. The default is the scale's average.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        bye_wins:
          description: Whether a bye counts as a win.
          anyOf:
          - type: boolean
          - type: string
          - type: 'null'
      additionalProperties: false
    Entries:
      type: object
      properties:
        players:
          description: Their ids on the roster.
          type: array
          items:
            type: integer
        status:
          description: absent, present or withdrawn.
          anyOf:
          - type: string
          - type: 'null'
        ranked:
          description: False leaves them without a rank in this event alone.
          anyOf:
          - type: boolean
          - type: string
          - type: 'null'
      required:
      - players
      additionalProperties: false
    NewRound:
      type: object
      properties:
        method:
          description: fresh (the default) avoids repeats, swiss also seats near in the standings, and
            standing seats strictly in their order.
          anyOf:
          - type: string
          - type: 'null'
        number:
          description: The new round's number. With it, a repeated request seats no second round.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
        even_if_unfinished:
          description: True seats by the standings although they may still change.
          anyOf:
          - type: boolean
          - type: string
          - type: 'null'
      additionalProperties: false
    RoundSeating:
      type: object
      properties:
        tables:
          description: Ids, in order of play.
          type: array
          items:
            type: array
            items:
              type: integer
        byes:
          description: The ids of those who have a bye.
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
      required:
      - tables
      additionalProperties: false
    Swap:
      type: object
      properties:
        players:
          description: The ids of the two who change places.
          type: array
          items:
            type: integer
      required:
      - players
      additionalProperties: false
    ClockRequest:
      type: object
      properties:
        action:
          description: start, pause or reset.
          type: string
        minutes:
          description: The time to put on the clock first.
          anyOf:
          - type: integer
          - type: string
          - type: 'null'
      required:
      - action
      additionalProperties: false
    TableCode:
      type: object
      properties:
        number:
          type: integer
        match:
          type: string
        players:
          type: array
          items:
            type: string
        key:
          type:
          - string
          - 'null'
          description: Null if it was made with another director's key. It still works.
        link:
          type:
          - string
          - 'null'
          description: It opens the scorer for this table.
        rows:
          type:
          - array
          - 'null'
          description: 'The link''s QR code: 1 is a dark square, 0 a light one.'
          items:
            type: string
      required:
      - key
      - link
      - match
      - number
      - players
      - rows
      additionalProperties: true
    RoundCodes:
      type: object
      properties:
        tables:
          type: array
          items:
            $ref: '#/components/schemas/TableCode'
      required:
      - tables
      additionalProperties: true
    CodesRequest:
      type: object
      properties:
        address:
          description: Where phones reach this server, for the links.
          anyOf:
          - type: string
          - type: 'null'
      additionalProperties: false
    SheetCell:
      type: object
      properties:
        hand:
          type:
          - integer
          - 'null'
          description: The hand's number. null for a penalty or a total.
        player:
          type:
          - string
          - 'null'
          description: 'Whose box it is: for a fixed pair, its first player.'
        field:
          type: string
          description: A field of the hand such as points, a not_ before one, penalty or total.
        choice:
          type:
          - string
          - 'null'
          description: The suit or the card that a tick box stands for, or twice.
        kind:
          type: string
          description: figure or tick.
        box:
          type: array
          description: '[x, y, width, height] in points from the page''s top left.'
          items:
            type: number
      required:
      - box
      - choice
      - field
      - hand
      - kind
      - player
      additionalProperties: true
    SheetPage:
      type: object
      properties:
        width:
          type: number
          description: In points.
        height:
          type: number
          description: In points.
        cells:
          type: array
          items:
            $ref: '#/components/schemas/SheetCell'
      required:
      - cells
      - height
      - width
      additionalProperties: true
    SheetLayout:
      type: object
      properties:
        pages:
          type: array
          items:
            $ref: '#/components/schemas/SheetPage'
      required:
      - pages
      additionalProperties: true
    PhotoCell:
      type: object
      properties:
        hand:
          type:
          - integer
          - 'null'
          description: The hand's number. null for a penalty or a total.
        player:
          type:
          - string
          - 'null'
          description: 'Whose box it is: for a fixed pair, its first player.'
        field:
          type: string
          description: A field of the hand such as points, a not_ before one, penalty or total.
        choice:
          type:
          - string
          - 'null'
          description: The suit or the card that a tick box stands for, or twice.
        kind:
          type: string
          description: figure or tick.
        box:
          type: array
          description: '[x, y, width, height] in the photo''s pixels, or in a PDF''s points.'
          items:
            type: number
        value:
          description: null if it has no figure.
          anyOf:
          - type: integer
          - type: boolean
          - type: 'null'
        sure:
          type: boolean
          description: Whether the handwriting and the rules agree. If not, a person must check it.
        doubt:
          type:
          - string
          - 'null'
          description: Why it isn't sure, such as changed or row_wrong.
        choices:
          description: The value, and then the other likely ones.
          type: array
          items:
            anyOf:
            - type: integer
            - type: boolean
            - type: 'null'
        page:
          type: integer
          description: The page of the sheet that it is on.
        area:
          type: array
          description: '[x, y, width, height] on that page''s picture, in points.'
          items:
            type: number
        label:
          type: string
          description: Its column's heading.
      required:
      - area
      - box
      - choice
      - choices
      - doubt
      - field
      - hand
      - kind
      - label
      - page
      - player
      - sure
      - value
      additionalProperties: true
    PhotoSheet:
      type: object
      properties:
        code:
          type: string
          description: Identifies the printed sheet. It is the same for all of its pages.
        game:
          type: string
          description: The game's id, even if the record names a variant.
        match:
          type:
          - string
          - 'null'
          description: The name in a league of the match that it was printed for.
        pages:
          type: integer
          description: How many pages it has.
        sides:
          type: array
          description: Who shares each total.
          items:
            type: array
            items:
              type: string
        sums:
          type: object
          description: What each row adds up to, by field.
          additionalProperties:
            type: integer
      required:
      - code
      - game
      - match
      - pages
      - sides
      - sums
      additionalProperties: true
    Picture:
      type: object
      properties:
        page:
          type: integer
        width:
          type: number
          description: The page's, in points.
        height:
          type: number
          description: The page's, in points.
        jpeg:
          type: string
          description: The page, straightened and reduced, in Base64.
      required:
      - height
      - jpeg
      - page
      - width
      additionalProperties: true
    PhotoReading:
      type: object
      properties:
        record:
          description: The likeliest reading, which a person has yet to confirm.
          $ref: '#/components/schemas/Record'
        cells:
          type: array
          description: Every box of the pages that were read.
          items:
            $ref: '#/components/schemas/PhotoCell'
        sheet:
          description: What the QR code says.
          $ref: '#/components/schemas/PhotoSheet'
        pictures:
          type: array
          description: One for each page that was read.
          items:
            $ref: '#/components/schemas/Picture'
      required:
      - cells
      - pictures
      - record
      - sheet
      additionalProperties: true
    SheetRecord:
      type: object
      properties:
        record:
          description: The record that the boxes make.
          $ref: '#/components/schemas/Record'
      required:
      - record
      additionalProperties: true
    CheckedSheet:
      type: object
      properties:
        code:
          description: The photo's `sheet.code`.
          type: string
        players:
          description: Other names for the sheet's players, in the same order.
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        cells:
          description: The boxes. Any that are left out are empty.
          type: array
          items:
            $ref: '#/components/schemas/CheckedCell'
      required:
      - cells
      - code
      additionalProperties: false
    KeptPhoto:
      type: object
      properties:
        id:
          type: string
        time:
          type: string
          description: When it was added.
        by:
          type: string
          description: The kind of key that added it.
        version:
          type: integer
          description: The match's latest version at that time.
      required:
      - by
      - id
      - time
      - version
      additionalProperties: true
    KeptPhotos:
      type: object
      properties:
        photos:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/KeptPhoto'
      required:
      - photos
      additionalProperties: true
  responses:
    Error400:
      description: Broken syntax, or a body that was cut off.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error401:
      description: The request needs a valid API key or league key.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error403:
      description: The league's key is of a kind that can't do this.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error404:
      description: The resource is unknown, has expired or was deleted.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error408:
      description: The body stalled.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error409:
      description: The match is locked, confirmed or withdrawn, or the change doesn't fit it.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error412:
      description: The resource has changed, so the ETag in If-Match is out of date.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error413:
      description: The request or its result is over a size limit.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error415:
      description: Not a format that Cardref reads.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error422:
      description: The syntax is correct, but the record or the request is invalid or ambiguous.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Unprocessable Content
            status: 422
            code: invalid_record
            detail: '/options/queen_return: queen_return: did you mean queen_returns?'
            errors:
            - pointer: /options/queen_return
              code: unknown_option
              message: 'queen_return: did you mean queen_returns?'
              params:
                found: queen_return
                nearest: queen_returns
                known:
                - queen_returns
                - card_values
                - revoke_penalty
                - hands
                - hands_each
                - target
                game: Pik Dame
    Error428:
      description: Replacing a match or a hand needs If-Match.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error429:
      description: The client is over the rate limit. See Retry-After.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error503:
      description: Leagues are off, the server has no room, or part of it is unavailable just now.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error504:
      description: The database didn't confirm the change, so it may or may not have been made.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  securitySchemes:
    apiKey:
      type: http
      scheme: bearer
    leagueKey:
      type: http
      scheme: bearer
