---
openapi: 3.1.0
components:
  schemas:
    Access:
      type: string
      enum:
      - open
      - invited
      - closed
    Account:
      description: "A player, as an operator sees them."
      type: object
      properties:
        name:
          type: string
          examples:
          - bo
        email:
          type:
          - string
          - "null"
        emailConfirmed:
          type: boolean
        operator:
          type: boolean
        suspended:
          type:
          - string
          - "null"
          description: "The reason, while they are suspended."
        createdAt:
          $ref: "#/components/schemas/Instant"
      required:
      - name
      - emailConfirmed
      - operator
      - createdAt
    AccountPage:
      description: A page of players.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Account"
        next:
          type:
          - string
          - "null"
      required:
      - items
    ActPage:
      description: A page of acts.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/OperatorAct"
        next:
          type:
          - string
          - "null"
      required:
      - items
    Actor:
      type: string
      enum:
      - player
      - bot
      - clock
      - plan
      - server
    BestResult:
      description: A player's best win in one scenario of a game.
      type: object
      properties:
        scenario:
          type: string
          examples:
          - valley
        rank:
          type: integer
          format: int32
          description: "From 1, within the scenario. Equal scores share one."
          examples:
          - 1
        player:
          type: string
          examples:
          - ada
        score:
          type: integer
          format: int32
          examples:
          - 512
        match:
          type: string
          description: "The id of the match, which anybody may replay."
        finishedAt:
          $ref: "#/components/schemas/Instant"
      required:
      - scenario
      - rank
      - player
      - score
      - match
      - finishedAt
    BestResults:
      description: A game's tables of best results.
      type: object
      properties:
        lowIsBest:
          type: boolean
          description: Whether a lower score is the better one.
        items:
          type: array
          items:
            $ref: "#/components/schemas/BestResult"
          description: "By scenario, and within each the best first."
      required:
      - lowIsBest
      - items
    BlockPage:
      description: A page of blocked players.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/BlockedPlayer"
        next:
          type:
          - string
          - "null"
      required:
      - items
    BlockedPlayer:
      type: object
      description: A player whom the caller has blocked.
      properties:
        name:
          type: string
          examples:
          - bo
        since:
          $ref: "#/components/schemas/Instant"
      required:
      - name
      - since
    Board:
      type: object
      description: What `board.txt` and `board.svg` give.
      properties:
        text:
          type: string
        svg:
          type: string
          examples:
          - <svg/>
      required:
      - text
      - svg
    BotLevel:
      type: string
      enum:
      - random
      - steady
      - strong
    ClockTerms:
      description: A match's clock.
      type: object
      properties:
        perTurn:
          description: "The time for each turn, from `PT1S` to `P60D`."
          type: string
          examples:
          - P3D
          $ref: "#/components/schemas/Duration"
        bank:
          description: "What each seat may take beyond that in the whole match, up\
            \ to `P60D`. Zero by default."
          anyOf:
          - $ref: "#/components/schemas/Duration"
          - type: "null"
        onTimeout:
          description: "`autoplay`, the default, has a bot finish the turn; `forfeit`\
            \ gives up the seat."
          anyOf:
          - $ref: "#/components/schemas/OnTimeout"
          - type: "null"
      required:
      - perTurn
    ConditionalMoves:
      description: The caller's plan.
      type: object
      properties:
        steps:
          type: array
          items:
            $ref: "#/components/schemas/PlanStep"
          description: What is left of it. The first step that fits is taken.
        dropped:
          type:
          - string
          - "null"
          description: "Why the last plan was dropped, if it was. It is not read."
      required:
      - steps
    Confirmation:
      description: The proof that an address is the player's.
      type: object
      properties:
        code:
          type: string
          description: From the mailed link.
          minLength: 0
          maxLength: 200
      required:
      - code
    DeliveryPage:
      description: A page of deliveries.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/FailedDelivery"
        next:
          type:
          - string
          - "null"
      required:
      - items
    DeviceAuthorization:
      description: "Show the player `user_code` and `verification_uri`, and keep `device_code`\
        \ secret."
      type: object
      properties:
        device_code:
          type: string
        user_code:
          type: string
          examples:
          - WDJB-MJHT
        verification_uri:
          type: string
        verification_uri_complete:
          type: string
          description: "The same page, with the code filled in."
        expires_in:
          type: integer
          format: int64
          description: In seconds.
        interval:
          type: integer
          format: int64
          description: The seconds to wait between requests for the token.
      required:
      - device_code
      - user_code
      - verification_uri
      - verification_uri_complete
      - expires_in
      - interval
    DeviceAuthorizationRequest:
      description: "A program's request, as RFC 8628 describes it."
      type: object
      properties:
        client_id:
          type: string
          description: "Any name for the program, which the player is shown. It needs\
            \ no registration."
          examples:
          - my bot
          minLength: 1
          maxLength: 120
        scope:
          type:
          - string
          - "null"
          description: With spaces between them. The default is `read`.
          examples:
          - read play
          minLength: 0
          maxLength: 120
      required:
      - client_id
    DeviceRequest:
      description: What a program asks of a player.
      type: object
      properties:
        code:
          type: string
          examples:
          - WDJB-MJHT
        label:
          type: string
          description: What the program calls itself. Nothing vouches for it.
          examples:
          - my bot
        scopes:
          type: array
          items:
            $ref: "#/components/schemas/Scope"
        expiresAt:
          $ref: "#/components/schemas/Instant"
      required:
      - code
      - label
      - scopes
      - expiresAt
    DeviceToken:
      description: "A narrow token, which lasts until it is revoked."
      type: object
      properties:
        access_token:
          type: string
        token_type:
          type: string
          examples:
          - Bearer
        scope:
          type: string
          examples:
          - read play
      required:
      - access_token
      - token_type
      - scope
    DeviceTokenRequest:
      description: A program's request for the token that a player may have approved.
      type: object
      properties:
        grant_type:
          type: string
          examples:
          - urn:ietf:params:oauth:grant-type:device_code
        device_code:
          type: string
        client_id:
          type:
          - string
          - "null"
          description: It is not looked at.
      required:
      - grant_type
      - device_code
    Duration:
      type: string
      format: duration
      examples:
      - P1D
    Ending:
      type: string
      enum:
      - played
      - bye
      - forfeit
      - aborted
      - settled
      - cancelled
    FailedDelivery:
      type: object
      description: A mail or a webhook call whose last attempt failed.
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        mail:
          type: boolean
          description: False for a webhook call.
        player:
          type:
          - string
          - "null"
          description: Null for a mail that belongs to no player.
        error:
          type: string
        attempts:
          type: integer
          format: int32
        givenUp:
          type: boolean
          description: Whether the server has stopped trying.
        createdAt:
          $ref: "#/components/schemas/Instant"
      required:
      - id
      - mail
      - error
      - attempts
      - givenUp
      - createdAt
    Forecast:
      description: "What would follow beyond a preview, if nothing else changed. Only\
        \ some games give one."
      type: object
      properties:
        events:
          type: array
          items:
            $ref: "#/components/schemas/Event"
          description: As in a log entry.
        view:
          description: The view after them.
          type: object
          additionalProperties: true
          anyOf:
          - $ref: "#/components/schemas/AdjacentLandsView"
          - $ref: "#/components/schemas/HeroesOfCodeView"
          - $ref: "#/components/schemas/NecromancersView"
          - $ref: "#/components/schemas/TeaWarsView"
          - $ref: "#/components/schemas/WarriorsVsCreepsView"
          - type: object
            additionalProperties: true
        outlook:
          type: string
          description: Why they stop where they do.
          examples:
          - Then the dice would decide.
      required:
      - events
      - view
      - outlook
    ForkSource:
      description: "The match, and its version, from which a fork goes on."
      type: object
      properties:
        match:
          type: string
          examples:
          - k3v9x2m7q0c4t8hd
        version:
          type: integer
          format: int32
          examples:
          - 12
      required:
      - match
      - version
    Format:
      type: string
      enum:
      - round-robin
      - swiss
      - knockout
    Frame:
      description: The board after one event.
      type: object
      properties:
        version:
          type: integer
          format: int32
          examples:
          - 4
        step:
          type: integer
          format: int32
          description: As in `?at=&step=`. It is 0 for the version from which the
            frames set out.
          examples:
          - 1
        text:
          type: string
          description: The event's sentence.
          examples:
          - A peasant walks from e2 to e3.
        touches:
          type: array
          items:
            type: string
          description: The ids of the parts that the event touches.
          examples:
          - []
        slides:
          type: array
          items:
            type: array
            items:
              type: string
          description: "For each piece that it moves, the ids of the parts on its\
            \ way."
          examples:
          - - - cell-e2
              - cell-e3
        picture:
          type: array
          items:
            type: integer
            format: int32
          description: "Places in `fragments`. Joined in this order, they are the\
            \ SVG."
          examples:
          - - 0
            - 1
            - 2
      required:
      - version
      - step
      - text
      - touches
      - slides
      - picture
    FrameList:
      description: "Some entries, event by event."
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Frame"
        fragments:
          type: array
          items:
            type: string
          description: "Pieces of SVG text, which the frames share."
          examples:
          - []
      required:
      - items
      - fragments
    GameDetails:
      description: A game with its rules and the forms of its JSON.
      type: object
      properties:
        id:
          type: string
        title:
          type: string
        summary:
          type: string
          description: The game in a sentence.
        minSeats:
          type: integer
          format: int32
        maxSeats:
          type: integer
          format: int32
        mode:
          $ref: "#/components/schemas/Mode"
        revision:
          type: integer
          format: int32
          description: Of the rules that new matches get. A match keeps the one that
            it began under.
        rules:
          type: string
          description: "How to play, in Markdown."
        notation:
          type: array
          items:
            type: string
          description: The text form of each command.
          examples:
          - - "move from to [convert]"
        schemas:
          $ref: "#/components/schemas/GameSchemas"
        postalOptions:
          type: object
          additionalProperties: {}
          description: The options that suit two or more people who each come once
            a day.
        hasSecrets:
          type: boolean
          description: Whether a seat knows things that others do not.
      required:
      - id
      - title
      - summary
      - minSeats
      - maxSeats
      - mode
      - revision
      - rules
      - notation
      - schemas
      - postalOptions
      - hasSecrets
    GamePage:
      description: A page of games.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/GameSummary"
        next:
          type:
          - string
          - "null"
      required:
      - items
    GameRecord:
      description: "How a player has done in one game. Forks, imports and aborted\
        \ matches do not count."
      type: object
      properties:
        game:
          type: string
        rating:
          type: integer
          format: int32
          description: 1500 before the first rated match.
          examples:
          - 1662
        deviation:
          type: integer
          format: int32
          description: "How unsure the rating is, from 70 to 350. It grows with absence."
          examples:
          - 290
        provisional:
          type: boolean
          description: Whether the deviation is above 150.
        ratedMatches:
          type: integer
          format: int32
        wins:
          type: integer
          format: int32
        draws:
          type: integer
          format: int32
        losses:
          type: integer
          format: int32
        timeouts:
          type: integer
          format: int32
          description: The turns in which their time ran out.
        typicalAnswer:
          description: "From the start of a turn to its first command: the median,\
            \ over their matches, of each one's mean."
          anyOf:
          - $ref: "#/components/schemas/Duration"
          - type: "null"
      required:
      - game
      - rating
      - deviation
      - provisional
      - ratedMatches
      - wins
      - draws
      - losses
      - timeouts
    GameSchemas:
      type: object
      description: "JSON Schemas, draft 2020-12. In a log, each event also has its\
        \ sentence as `text`."
      properties:
        options:
          type: object
          additionalProperties: {}
        commands:
          type: object
          additionalProperties: {}
        events:
          type: object
          additionalProperties: {}
        view:
          type: object
          additionalProperties: {}
      required:
      - options
      - commands
      - events
      - view
    GameSummary:
      type: object
      description: A game in the catalogue.
      properties:
        id:
          type: string
        title:
          type: string
        summary:
          type: string
          description: The game in a sentence.
        minSeats:
          type: integer
          format: int32
        maxSeats:
          type: integer
          format: int32
        mode:
          $ref: "#/components/schemas/Mode"
      required:
      - id
      - title
      - summary
      - minSeats
      - maxSeats
      - mode
    GuestSeat:
      description: A seat that is held for an e-mail address.
      type: object
      properties:
        seat:
          type: integer
          format: int32
          examples:
          - 2
        address:
          type: string
          examples:
          - bo@example.org
      required:
      - seat
      - address
    Hello:
      description: "The first event. It is there for its id, from which the stream\
        \ can be resumed."
      type: object
      properties:
        type:
          type: string
          const: hello
      required:
      - type
    Hold:
      type: string
      enum:
      - closed
      - guest
    InboxPage:
      description: A page of the matches that wait for the caller.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/WaitingMatch"
        next:
          type:
          - string
          - "null"
      required:
      - items
    Instant:
      type: string
      format: date-time
      examples:
      - 2022-03-10T16:15:50Z
    InvitationPage:
      description: "The unused invitations, on one page."
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/SignUpInvitation"
        next:
          type:
          - string
          - "null"
      required:
      - items
    Joining:
      description: What admits the caller to a private match.
      type: object
      properties:
        invite:
          type:
          - string
          - "null"
          description: The code that the host sees. An invitee needs none.
          minLength: 0
          maxLength: 120
    Kind:
      type: string
      enum:
      - takeback
      - draw
      - abort
      - pause
      - resume
    Kind1:
      type: string
      enum:
      - message
      - title
      - name
    Layout:
      type: string
      enum:
      - wide
      - narrow
    Leader:
      description: A line of a leaderboard.
      type: object
      properties:
        rank:
          type: integer
          format: int32
          description: From 1. Equal ratings share one.
          examples:
          - 1
        player:
          type: string
          examples:
          - ada
        rating:
          type: integer
          format: int32
          examples:
          - 1662
        deviation:
          type: integer
          format: int32
          examples:
          - 290
        provisional:
          type: boolean
        ratedMatches:
          type: integer
          format: int32
        program:
          type: boolean
          description: Whether the account is marked as a program's.
      required:
      - rank
      - player
      - rating
      - deviation
      - provisional
      - ratedMatches
      - program
    LeaderPage:
      description: A page of a leaderboard.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Leader"
        next:
          type:
          - string
          - "null"
      required:
      - items
    LegalCommand:
      type: object
      description: A command that would be accepted.
      properties:
        text:
          type: string
          examples:
          - place-peasant d1
        command:
          type: object
          examples:
          - type: place-peasant
            cell: d1
          $ref: "#/components/schemas/Command"
        clicks:
          type: array
          items:
            type: string
          description: "The ids of the parts of `board.svg` that choose it, in order."
          examples:
          - - supply-peasant
            - cell-d1
      required:
      - text
      - command
      - clicks
    LegalCommands:
      type: object
      description: Everything that the caller may submit now.
      properties:
        version:
          type: integer
          format: int32
          description: Send this as `seen`.
          examples:
          - 4
        prompt:
          type: string
          description: "What the caller is asked, or why they are not."
          examples:
          - "Move a piece, or place one or two peasants."
        items:
          type: array
          items:
            $ref: "#/components/schemas/LegalCommand"
          description: Empty unless the caller is awaited.
        clickPrompt:
          type: string
          description: The prompt for somebody who clicks on the picture.
          examples:
          - "Pick a piece to move, or a peasant to place."
      required:
      - version
      - prompt
      - items
      - clickPrompt
    LogEntry:
      type: object
      description: One accepted command with all that followed from it.
      properties:
        version:
          type: integer
          format: int32
          examples:
          - 3
        at:
          $ref: "#/components/schemas/Instant"
        seat:
          type:
          - integer
          - "null"
          format: int32
          description: Null when the command was no seat's.
          examples:
          - 1
        by:
          $ref: "#/components/schemas/Actor"
        text:
          type: string
          description: The command in notation.
          examples:
          - place-peasant d1 e2
        command:
          description: "One of the game's commands, or one that every match has, such\
            \ as `join`, `resign` or `time-out`."
          type: object
          examples:
          - type: place-peasant
            cell: d1
            second: e2
          $ref: "#/components/schemas/Command"
        events:
          type: array
          items:
            $ref: "#/components/schemas/Event"
          description: "Each has a `type`, a sentence as `text`, and fields of its\
            \ own."
          examples:
          - - type: piece-placed
              text: A peasant settles on d1.
              seat: 1
              piece: peasant
              cell: d1
      required:
      - version
      - at
      - by
      - text
      - command
      - events
    LogPage:
      type: object
      description: A page of a log.
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/LogEntry"
        next:
          type:
          - string
          - "null"
      required:
      - items
    MailChoice:
      type: string
      enum:
      - every-turn
      - daily
      - none
    MatchLength:
      description: "How many days matches between steady bots take, if each awaited\
        \ seat comes once a day."
      type: object
      properties:
        leastDays:
          type: integer
          format: int32
          examples:
          - 20
        medianDays:
          type: integer
          format: int32
          examples:
          - 28
        mostDays:
          type: integer
          format: int32
          examples:
          - 31
        matches:
          type: integer
          format: int32
          description: How many were played.
          examples:
          - 21
      required:
      - leastDays
      - medianDays
      - mostDays
      - matches
    MatchPage:
      description: A page of matches.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/MatchSummary"
        next:
          type:
          - string
          - "null"
      required:
      - items
    MatchResult:
      type: object
      description: How a match ended.
      properties:
        outcome:
          description: '`loss` means that the game beat everyone.'
          type: string
          $ref: "#/components/schemas/Outcome"
        winners:
          type: array
          items:
            type: integer
            format: int32
          description: Seats.
          examples:
          - - 1
        scores:
          type:
          - array
          - "null"
          items:
            type: integer
            format: int32
          description: "By seat, where the game keeps any."
        reason:
          type: string
          examples:
          - The castle of bo has fallen.
      required:
      - outcome
      - winners
      - reason
    MatchReview:
      description: A bot's opinion of a finished match.
      type: object
      properties:
        status:
          $ref: "#/components/schemas/ReviewStatus"
        reviewedTo:
          type: integer
          format: int32
          description: The last version that has been looked at.
          examples:
          - 40
        moves:
          type: array
          items:
            $ref: "#/components/schemas/ReviewedMove"
          description: Empty until it is done.
        turningPoints:
          type: array
          items:
            $ref: "#/components/schemas/TurningPoint"
          description: "Five at most, in the order of play. Empty until it is done."
      required:
      - status
      - reviewedTo
      - moves
      - turningPoints
    MatchState:
      description: "A match at one version, as the caller may see it."
      type: object
      properties:
        log:
          description: "With `include=log`: up to 100 entries, and none beyond this\
            \ version. `next` is a cursor of `/log`."
          anyOf:
          - $ref: "#/components/schemas/LogPage"
          - type: "null"
        legal:
          description: "With `include=legal`: what `/legal` gives at this version."
          anyOf:
          - $ref: "#/components/schemas/LegalCommands"
          - type: "null"
        board:
          description: With `include=board`.
          anyOf:
          - $ref: "#/components/schemas/Board"
          - type: "null"
        id:
          type: string
          examples:
          - k3v9x2m7q0c4t8hd
        game:
          type: string
        title:
          type: string
          examples:
          - Sunday match
        status:
          $ref: "#/components/schemas/Status"
        version:
          type: integer
          format: int32
          description: The number of entries in the log.
          examples:
          - 4
        you:
          type:
          - integer
          - "null"
          format: int32
          description: The caller's seat; null for a spectator.
          examples:
          - 1
        seats:
          type: array
          items:
            $ref: "#/components/schemas/SeatInfo"
        host:
          type:
          - string
          - "null"
          examples:
          - ada
        visibility:
          $ref: "#/components/schemas/Visibility"
        autoStart:
          type: boolean
        rated:
          type: boolean
          description: "Whether it moves ratings. Once it is finished, whether it\
            \ has."
        imported:
          type: boolean
          description: Whether it came from a file.
        forkedFrom:
          anyOf:
          - $ref: "#/components/schemas/ForkSource"
          - type: "null"
        invite:
          type:
          - string
          - "null"
          description: The code for the open seats of a private match. Only its host
            sees it.
        options:
          description: "The options, without those that are secret until the end."
          type: object
          additionalProperties: true
        clock:
          anyOf:
          - $ref: "#/components/schemas/ClockTerms"
          - type: "null"
        times:
          type: array
          items:
            $ref: "#/components/schemas/SeatTime"
          description: By seat; empty with no clock.
        timer:
          description: "When the game's own timer runs out, while it has one."
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        createdAt:
          $ref: "#/components/schemas/Instant"
        updatedAt:
          description: The time of the last entry.
          type: string
          $ref: "#/components/schemas/Instant"
        seedHash:
          type: string
          description: "The SHA-256 of the seed that fixes every roll, in hex."
        seed:
          type:
          - string
          - "null"
          description: In hex; null until the match is over.
        view:
          description: As the game's schema of the view says; null before the start.
          type:
          - object
          - "null"
          additionalProperties: true
        proposals:
          type: array
          items:
            $ref: "#/components/schemas/OpenProposal"
          description: The open ones.
        result:
          anyOf:
          - $ref: "#/components/schemas/MatchResult"
          - type: "null"
        ratings:
          type: array
          items:
            $ref: "#/components/schemas/SeatRating"
          description: "By seat, once a rated match is finished."
        ratingStruck:
          type: boolean
          description: Whether an operator has taken back what it did to the ratings.
        onDecline:
          $ref: "#/components/schemas/OnDecline"
        terms:
          type: array
          items:
            type: string
          description: "The terms in sentences, while there is a seat to take."
        guests:
          type: array
          items:
            $ref: "#/components/schemas/GuestSeat"
          description: Only the host sees them.
        watchCode:
          type:
          - string
          - "null"
          description: "What lets spectators into a private match, as `?watch=`. Only\
            \ its host and players see it."
        rematchOf:
          type:
          - string
          - "null"
          description: The match whose rematch it is.
        pausedUntil:
          description: "The end of a pause that all have agreed to, if one was under\
            \ way at this version."
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        tournament:
          type:
          - string
          - "null"
          description: The id of its tournament.
      required:
      - id
      - game
      - title
      - status
      - version
      - seats
      - visibility
      - autoStart
      - rated
      - imported
      - options
      - times
      - createdAt
      - updatedAt
      - seedHash
      - proposals
      - ratings
      - ratingStruck
      - onDecline
      - terms
      - guests
      allOf:
      - anyOf:
        - $ref: "#/components/schemas/KnownMatchState"
        - $ref: "#/components/schemas/NewerMatchState"
    MatchSummary:
      type: object
      description: A match in a list.
      properties:
        id:
          type: string
          examples:
          - k3v9x2m7q0c4t8hd
        game:
          type: string
        title:
          type: string
          examples:
          - Sunday match
        status:
          $ref: "#/components/schemas/Status"
        version:
          type: integer
          format: int32
          examples:
          - 4
        you:
          type:
          - integer
          - "null"
          format: int32
          description: The caller's seat; null for a spectator.
        seats:
          type: array
          items:
            $ref: "#/components/schemas/SeatInfo"
        host:
          type:
          - string
          - "null"
          examples:
          - ada
        visibility:
          $ref: "#/components/schemas/Visibility"
        rated:
          type: boolean
        createdAt:
          $ref: "#/components/schemas/Instant"
        updatedAt:
          $ref: "#/components/schemas/Instant"
        result:
          anyOf:
          - $ref: "#/components/schemas/MatchResult"
          - type: "null"
        tournament:
          type:
          - string
          - "null"
          description: The id of its tournament.
      required:
      - id
      - game
      - title
      - status
      - version
      - seats
      - visibility
      - rated
      - createdAt
      - updatedAt
    MatchUpdate:
      description: "A match has changed, or waits for the caller as the stream opens.\
        \ It always has `log`; `legal` and `board` come only with the match's latest\
        \ version."
      type: object
      properties:
        log:
          description: "With `include=log`: up to 100 entries, and none beyond this\
            \ version. `next` is a cursor of `/log`."
          anyOf:
          - $ref: "#/components/schemas/LogPage"
          - type: "null"
        legal:
          description: "With `include=legal`: what `/legal` gives at this version."
          anyOf:
          - $ref: "#/components/schemas/LegalCommands"
          - type: "null"
        board:
          description: With `include=board`.
          anyOf:
          - $ref: "#/components/schemas/Board"
          - type: "null"
        type:
          type: string
          const: match
        match:
          $ref: "#/components/schemas/MatchState"
      required:
      - type
      - match
    Message:
      description: A message among the players of a match.
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        player:
          type:
          - string
          - "null"
          examples:
          - ada
        at:
          $ref: "#/components/schemas/Instant"
        text:
          type: string
          examples:
          - Good luck!
      required:
      - id
      - at
      - text
    MessagePage:
      description: A page of messages.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Message"
        next:
          type:
          - string
          - "null"
      required:
      - items
    Mode:
      type: string
      enum:
      - competitive
      - cooperative
    NewBot:
      description: A bot to add.
      type: object
      properties:
        level:
          description: '`strong` by default.'
          anyOf:
          - $ref: "#/components/schemas/BotLevel"
          - type: "null"
    NewFork:
      description: A match to create from a position of another.
      type: object
      properties:
        at:
          type:
          - integer
          - "null"
          format: int32
          description: The version. The latest by default.
          examples:
          - 12
        seats:
          type: array
          items:
            type: string
          description: "As for a new match, and as many as the position has."
          examples:
          - - me
            - bot
          minItems: 1
          maxItems: 99
        title:
          type:
          - string
          - "null"
          description: One line. The source's by default.
          minLength: 0
          maxLength: 120
        clock:
          description: As for a new match.
          anyOf:
          - $ref: "#/components/schemas/ClockTerms"
          - type: "null"
      required:
      - seats
    NewInvitation:
      description: An invitation to sign up.
      type: object
      properties:
        label:
          type:
          - string
          - "null"
          description: Whom it is for. Only operators see this.
          examples:
          - Bo
          minLength: 0
          maxLength: 120
    NewInvitee:
      description: Whom to invite.
      type: object
      properties:
        player:
          type: string
          examples:
          - bo
          minLength: 0
          maxLength: 120
      required:
      - player
    NewMatch:
      description: A match to create.
      type: object
      properties:
        game:
          type: string
          description: An id from `GET /games`.
        seats:
          type: array
          items:
            type: string
          description: "Seat 1 first: `me`, `open`, `@name` (held for that player),\
            \ an e-mail address (held for its owner), `bot:random`, `bot:steady`,\
            \ or `bot:strong`, for which `bot` is short."
          examples:
          - - me
            - bot
          minItems: 1
          maxItems: 99
        title:
          type:
          - string
          - "null"
          description: One line. The game's title by default.
          examples:
          - Sunday match
          minLength: 0
          maxLength: 120
        options:
          description: As the game's schema of options says.
          type:
          - object
          - "null"
          examples:
          - {}
          additionalProperties: true
        clock:
          description: "By default three days a turn and a bank of three, or none\
            \ for one person."
          anyOf:
          - $ref: "#/components/schemas/ClockTerms"
          - type: "null"
        visibility:
          description: "`public` by default. A private match is hidden from all but\
            \ its host, players and invitees."
          anyOf:
          - $ref: "#/components/schemas/Visibility"
          - type: "null"
        autoStart:
          type:
          - boolean
          - "null"
          description: Whether it starts by itself once every seat is taken. True
            by default.
        onDecline:
          description: "What becomes of a seat that its invitee gives back: it is\
            \ `open` by default, or with `hold` closed until the host changes it."
          anyOf:
          - $ref: "#/components/schemas/OnDecline"
          - type: "null"
        rated:
          type:
          - boolean
          - "null"
          description: "False keeps it from being rated. True, the default, rates\
            \ it if it can be."
        randomSeats:
          type:
          - boolean
          - "null"
          description: Whether the seats are drawn by lot at the start. False by default.
        noClock:
          type:
          - boolean
          - "null"
          description: Whether it has no clock at all. False by default.
        spectators:
          type:
          - boolean
          - "null"
          description: Whether a private match gets a `watchCode`. False by default.
      required:
      - game
      - seats
    NewMessage:
      description: A message to the other players.
      type: object
      properties:
        text:
          type: string
          examples:
          - Good luck!
          minLength: 1
          maxLength: 2000
      required:
      - text
    NewName:
      description: What a player is to be called.
      type: object
      properties:
        name:
          type: string
          examples:
          - bob
          minLength: 2
          maxLength: 32
      required:
      - name
    NewPassword:
      description: "A new password, and the right to set it."
      type: object
      properties:
        code:
          type: string
          description: From the mailed link.
          minLength: 0
          maxLength: 200
        password:
          type: string
          examples:
          - correct horse
          minLength: 8
          maxLength: 1024
      required:
      - code
      - password
    NewProposal:
      description: Something to ask of the other players.
      type: object
      properties:
        kind:
          $ref: "#/components/schemas/Kind"
        to:
          type:
          - integer
          - "null"
          format: int32
          description: "For a takeback, the version whose position is to return. By\
            \ default the one before the caller's last move."
        until:
          description: "For a pause, when the clocks are to run again: within 90 days."
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
      required:
      - kind
    NewReport:
      description: Something for an operator to look at.
      type: object
      properties:
        kind:
          description: "A `message` needs `match` and `message`, a `title` needs `match`,\
            \ and a `name` needs `player`."
          type: string
          $ref: "#/components/schemas/Kind1"
        match:
          type:
          - string
          - "null"
          description: A match's id.
          minLength: 0
          maxLength: 40
        message:
          type:
          - string
          - "null"
          description: A message's id.
          minLength: 0
          maxLength: 40
        player:
          type:
          - string
          - "null"
          examples:
          - bo
          minLength: 0
          maxLength: 120
        reason:
          type:
          - string
          - "null"
          description: What is wrong with it.
          minLength: 0
          maxLength: 500
      required:
      - kind
    NewToken:
      description: A token that has just been made.
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        token:
          type: string
          description: Shown only this once.
      required:
      - id
      - token
    NewTournament:
      description: A tournament to create.
      type: object
      properties:
        game:
          type: string
          description: The id of a competitive game.
        title:
          type:
          - string
          - "null"
          description: One line.
          examples:
          - Spring league
          minLength: 0
          maxLength: 120
        format:
          $ref: "#/components/schemas/Format"
        tableSize:
          type:
          - integer
          - "null"
          format: int32
          description: "The seats at a table, 2 to 4. The game's fewest by default."
        rounds:
          type:
          - integer
          - "null"
          format: int32
          description: "A Swiss's rounds, up to 30; or 2 for a round robin in which\
            \ everybody meets twice."
        options:
          description: "For every match, as the game's schema of options says."
          type:
          - object
          - "null"
          examples:
          - {}
          additionalProperties: true
        clock:
          description: By default three days a turn and a bank of three.
          anyOf:
          - $ref: "#/components/schemas/ClockTerms"
          - type: "null"
        visibility:
          description: '`public` by default. Its matches are the same.'
          anyOf:
          - $ref: "#/components/schemas/Visibility"
          - type: "null"
        startsAt:
          description: "When it starts by itself, within a year. With too few players\
            \ it is then cancelled."
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
      required:
      - game
      - format
    NewVacation:
      description: A vacation that begins now.
      type: object
      properties:
        until:
          type: string
          examples:
          - 2027-01-10T08:00:00Z
          $ref: "#/components/schemas/Instant"
      required:
      - until
    NewWebhook:
      description: Where to send the caller's notices.
      type: object
      properties:
        url:
          type: string
          examples:
          - https://example.org/turnpost
          minLength: 0
          maxLength: 2000
        format:
          description: '`json` by default.'
          anyOf:
          - $ref: "#/components/schemas/WebhookFormat"
          - type: "null"
      required:
      - url
    Note:
      description: What a player keeps for themselves about a match.
      type: object
      properties:
        text:
          type: string
          description: Empty if there is none.
          examples:
          - Watch the priest on f5.
          minLength: 0
          maxLength: 10000
      required:
      - text
    NoticeUpdate:
      description: The caller has a notice.
      type: object
      properties:
        type:
          type: string
          const: notice
        notice:
          $ref: "#/components/schemas/Notice"
      required:
      - type
      - notice
    OAuthError:
      description: An error in the form that OAuth libraries expect.
      type: object
      properties:
        error:
          type: string
          examples:
          - authorization_pending
        error_description:
          type: string
          examples:
          - The player has not answered yet.
      required:
      - error
      - error_description
    OnDecline:
      type: string
      enum:
      - open
      - hold
    OnTimeout:
      type: string
      enum:
      - autoplay
      - forfeit
    OpenProposal:
      type: object
      description: A proposal that waits for consent.
      properties:
        "n":
          type: integer
          format: int32
          description: "Its number in the match, from 1."
          examples:
          - 1
        kind:
          $ref: "#/components/schemas/Kind"
        seat:
          type: integer
          format: int32
          description: The seat that made it.
          examples:
          - 1
        to:
          type:
          - integer
          - "null"
          format: int32
          description: "For a takeback, the version whose position would return."
        awaiting:
          type: array
          items:
            type: integer
            format: int32
          description: The seats that have yet to agree.
          examples:
          - - 2
        text:
          type: string
          examples:
          - ada proposes a draw.
        until:
          description: "For a pause, its end."
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
      required:
      - "n"
      - kind
      - seat
      - awaiting
      - text
    OpenReport:
      description: A report that waits for an operator.
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        kind:
          $ref: "#/components/schemas/Kind1"
        reporter:
          type: string
        player:
          type: string
          description: Whose words they are.
        match:
          type:
          - string
          - "null"
        message:
          anyOf:
          - $ref: "#/components/schemas/UUID"
          - type: "null"
        text:
          type: string
          description: The words as they were when they were reported.
        reason:
          type: string
        at:
          $ref: "#/components/schemas/Instant"
      required:
      - id
      - kind
      - reporter
      - player
      - text
      - reason
      - at
    OperatorAct:
      type: object
      description: Something that an operator has done.
      properties:
        at:
          $ref: "#/components/schemas/Instant"
        operator:
          type: string
          examples:
          - ada
        kind:
          type: string
          examples:
          - suspend
        text:
          type: string
      required:
      - at
      - operator
      - kind
      - text
    Outcome:
      type: string
      enum:
      - win
      - draw
      - loss
    PlanStep:
      type: object
      description: One conditional move.
      properties:
        after:
          type:
          - array
          - "null"
          items:
            type: string
          description: "The others' commands to which it answers, in notation; any\
            \ that have the same effect fit too. Absent: whatever they did."
          examples:
          - - place-peasant e8
        play:
          type: array
          items:
            type: string
          description: "Alternatives in notation, of which the first legal one is\
            \ submitted. Each may hold several commands, with `;` between them."
          examples:
          - - place-peasant f1
        repeat:
          type:
          - integer
          - "null"
          format: int32
          maximum: 50
          minimum: 1
          description: "How many times it is taken, while it is legal, before `then`.\
            \ Absent: once."
          examples:
          - 1
        then:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/PlanStep"
          description: The steps from which the next move is chosen.
          examples:
          - []
      required:
      - play
    PlayerRecord:
      description: What anybody may know of a player.
      type: object
      properties:
        name:
          type: string
          examples:
          - ada
        createdAt:
          $ref: "#/components/schemas/Instant"
        games:
          type: array
          items:
            $ref: "#/components/schemas/GameRecord"
          description: Those in which they have finished a match.
        tournamentWins:
          type: array
          items:
            $ref: "#/components/schemas/TournamentSummary"
          description: The latest 50 public ones that they have won.
        program:
          type: boolean
          description: Whether the account is marked as a program's.
      required:
      - name
      - createdAt
      - games
      - tournamentWins
      - program
    Problem:
      description: "An error, as RFC 9457 describes it."
      type: object
      properties:
        type:
          type: string
          examples:
          - about:blank
        title:
          type: string
          description: The status in words.
          examples:
          - Unprocessable Entity
        status:
          type: integer
          format: int32
          examples:
          - 422
        code:
          type: string
          description: The stable name of the cause. Later versions may add to these.
          examples:
          - illegal-command
        detail:
          type: string
          description: A sentence that a player can act on.
          examples:
          - A warrior needs 2 free peasants; you have 1.
        field:
          type:
          - string
          - "null"
          description: "The field, parameter or header at fault."
          examples:
          - options.turnLimit
        index:
          type:
          - integer
          - "null"
          format: int32
          description: "The refused command's place in its batch, from 0."
        line:
          type:
          - integer
          - "null"
          format: int32
          description: "The line of the body at fault, from 1."
      required:
      - type
      - title
      - status
      - code
      - detail
      allOf:
      - anyOf:
        - $ref: "#/components/schemas/KnownProblem"
        - $ref: "#/components/schemas/NewerProblem"
    Profile:
      description: The caller's account.
      type: object
      properties:
        name:
          type: string
          examples:
          - ada
        email:
          type:
          - string
          - "null"
          examples:
          - ada@example.org
        emailConfirmed:
          type: boolean
          description: Whether the mailed link has been followed. Only then is other
            mail sent.
        resetEmail:
          type:
          - string
          - "null"
          description: "Where a link to reset the password goes: the last confirmed\
            \ address that was given at sign-up or with `currentPassword`."
        emailBounced:
          type: boolean
          description: "Whether mail to the address has bounced, so that notices are\
            \ not sent there. Setting the address again resumes them."
        mail:
          $ref: "#/components/schemas/MailChoice"
        timeZone:
          type:
          - string
          - "null"
          description: "For deadlines in letters, and the daily digest. Null stands\
            \ for UTC."
          examples:
          - Europe/Warsaw
        vacation:
          $ref: "#/components/schemas/Vacation"
        createdAt:
          $ref: "#/components/schemas/Instant"
        operator:
          type: boolean
          description: Whether the routes under `/operator` are open to them.
        program:
          type: boolean
          description: Whether it is marked as a program's.
      required:
      - name
      - emailConfirmed
      - emailBounced
      - mail
      - vacation
      - createdAt
      - operator
      - program
    ProfileChange:
      description: What to change in an account. A field that is absent or null stays
        as it is.
      type: object
      properties:
        email:
          type:
          - string
          - "null"
          description: An empty string removes the address. One that is not confirmed
            is mailed a link.
          examples:
          - ada@example.org
          minLength: 0
          maxLength: 254
        password:
          type:
          - string
          - "null"
          description: A new password. It revokes every token but the one in use.
          minLength: 8
          maxLength: 1024
        currentPassword:
          type:
          - string
          - "null"
          description: "Required with `password`. With `email`, it makes that the\
            \ address for password resets too."
          minLength: 0
          maxLength: 1024
        mail:
          description: How much mail to send about your matches.
          anyOf:
          - $ref: "#/components/schemas/MailChoice"
          - type: "null"
        timeZone:
          type:
          - string
          - "null"
          description: A name from the IANA time zone database.
          examples:
          - Europe/Warsaw
          minLength: 0
          maxLength: 64
        program:
          type:
          - boolean
          - "null"
          description: Whether a program plays on this account. Everybody is then
            shown so.
    ReportPage:
      description: A page of reports.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/OpenReport"
        next:
          type:
          - string
          - "null"
      required:
      - items
    ResetRequest:
      description: Whose password to reset.
      type: object
      properties:
        name:
          type: string
          examples:
          - ada
          minLength: 0
          maxLength: 120
      required:
      - name
    ResultPage:
      description: "Finished public matches, in the order of their ending."
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/MatchSummary"
        next:
          type:
          - string
          - "null"
          description: Null if no more have ended yet.
        cursor:
          type: string
          description: "Where this page ends, even if it is the last or is empty.\
            \ Keep it, to go on from there."
      required:
      - items
      - cursor
    ReviewStatus:
      type: string
      enum:
      - waiting
      - done
    ReviewedMove:
      type: object
      description: "A move, and how the match stood after it."
      properties:
        version:
          type: integer
          format: int32
          examples:
          - 4
        seat:
          type: integer
          format: int32
          examples:
          - 1
        played:
          type: string
          description: In notation.
          examples:
          - place-peasant d1
        chances:
          type: array
          items:
            type: number
            format: double
          description: "By seat, from 0 to 1: the bot's estimate of winning."
          examples:
          - - 0.48
            - 0.52
      required:
      - version
      - seat
      - played
      - chances
    Role:
      type: string
      enum:
      - invited
      - entrant
      - winner
    RoundList:
      description: "A stretch of the log, by rounds."
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/RoundSpan"
      required:
      - items
    RoundSpan:
      type: object
      description: Entries that were decided in one round.
      properties:
        name:
          type: string
          description: "Empty before the start, and in a game without rounds."
          examples:
          - Turn 1
        first:
          type: integer
          format: int32
          description: The version of the first.
          examples:
          - 4
        last:
          type: integer
          format: int32
          description: The version of the last.
          examples:
          - 5
      required:
      - name
      - first
      - last
    Scope:
      type: string
      enum:
      - read
      - play
      - chat
      - matches
    SeatChange:
      description: Who is to have a seat.
      type: object
      properties:
        seat:
          type: string
          description: As in `seats` of a new match.
          examples:
          - open
          minLength: 0
          maxLength: 254
      required:
      - seat
    SeatInfo:
      type: object
      description: "A seat and who has it. It is empty if it has no player, label\
        \ or bot and is not `deleted`."
      properties:
        seat:
          type: integer
          format: int32
          description: From 1.
          examples:
          - 1
        player:
          type:
          - string
          - "null"
          examples:
          - ada
        label:
          type:
          - string
          - "null"
          description: "In an imported match, the name that its file gives. It is\
            \ no account here."
        bot:
          type:
          - string
          - "null"
          description: The level of the bot that plays here.
          examples:
          - strong
        invited:
          type:
          - string
          - "null"
          description: "The player for whom an empty seat is held, or to whom a bot's\
            \ is offered."
        resigned:
          type: boolean
          description: "Whether it has been given up, by resigning or on time."
        deleted:
          type: boolean
          description: Whether its player has deleted their account.
        awaited:
          type: boolean
          description: Whether the match waits for this seat.
        deadline:
          description: "When its time runs out, bank included, or the game's own timer\
            \ if that is sooner."
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        hold:
          description: "Why an empty seat with no invitee is not open: it is `closed`\
            \ until the host changes it, or held for a `guest` with an e-mail address."
          anyOf:
          - $ref: "#/components/schemas/Hold"
          - type: "null"
        substituteSince:
          type:
          - integer
          - "null"
          format: int32
          description: The version at which its player took it over from a bot. Earlier
            moves were not theirs. Always null in a list.
        program:
          type: boolean
          description: Whether its player's account is marked as a program's.
      required:
      - seat
      - resigned
      - deleted
      - awaited
      - program
    SeatRating:
      type: object
      description: What a match did to a seat's rating.
      properties:
        seat:
          type: integer
          format: int32
          examples:
          - 1
        before:
          type: integer
          format: int32
          examples:
          - 1500
        after:
          type: integer
          format: int32
          examples:
          - 1662
      required:
      - seat
      - before
      - after
    SeatTime:
      type: object
      description: How a seat stands with the clock.
      properties:
        bank:
          description: What was in its bank when its latest turn began or ended.
          type: string
          examples:
          - P3D
          $ref: "#/components/schemas/Duration"
        timeouts:
          type: integer
          format: int32
          description: Its timeouts running. The third gives up the seat.
        pausedUntil:
          description: "The end of its player's vacation, if one was under way at\
            \ this version."
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
      required:
      - bank
      - timeouts
    ServerInfo:
      description: What this server offers.
      type: object
      properties:
        sendsMail:
          type: boolean
          description: "Whether it sends mail. If not, no link to confirm an address\
            \ or to reset a password is sent."
        demoInbox:
          type: boolean
          description: Whether it shows this caller a demo inbox in place of mail.
        signUp:
          description: Who may sign up.
          type: string
          $ref: "#/components/schemas/Access"
      required:
      - sendsMail
      - demoInbox
      - signUp
    Settlement:
      description: The result that a host gives a match.
      type: object
      properties:
        winners:
          type: array
          items:
            type: integer
            format: int32
          description: "The seats that share first place. With none, nobody scores;\
            \ with all, it is a draw."
          examples:
          - - 1
          minItems: 0
          maxItems: 4
      required:
      - winners
    SignIn:
      description: A request for another token.
      type: object
      properties:
        name:
          type: string
          examples:
          - ada
          minLength: 0
          maxLength: 1024
        password:
          type: string
          examples:
          - correct horse
          minLength: 0
          maxLength: 1024
        label:
          type:
          - string
          - "null"
          description: What the token is for.
          examples:
          - laptop
          minLength: 0
          maxLength: 120
      required:
      - name
      - password
    SignUp:
      description: A new player.
      type: object
      properties:
        name:
          type: string
          description: "Letters, digits, `-` and `_` of any script. Unique whatever\
            \ the case."
          examples:
          - ada
          minLength: 2
          maxLength: 32
        password:
          type: string
          examples:
          - correct horse
          minLength: 8
          maxLength: 1024
        email:
          type:
          - string
          - "null"
          examples:
          - ada@example.org
          minLength: 0
          maxLength: 254
        invitation:
          type:
          - string
          - "null"
          description: "The code of an operator's invitation, on a server that needs\
            \ one."
          minLength: 0
          maxLength: 120
      required:
      - name
      - password
    SignUpInvitation:
      type: object
      description: An invitation that lets one person sign up.
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        label:
          type:
          - string
          - "null"
        expiresAt:
          $ref: "#/components/schemas/Instant"
        code:
          type:
          - string
          - "null"
          description: Shown only when it is made.
        url:
          type:
          - string
          - "null"
          description: The sign-up page with the code filled in. Shown only when it
            is made.
      required:
      - id
      - expiresAt
    SignedUp:
      description: A new player and their first token.
      type: object
      properties:
        name:
          type: string
          examples:
          - ada
        token:
          type: string
          description: Shown only this once.
      required:
      - name
      - token
    Stage:
      type: string
      enum:
      - open
      - running
      - finished
      - cancelled
    Status:
      type: string
      enum:
      - open
      - running
      - finished
      - aborted
    StuckMatch:
      description: A match that does not get on.
      type: object
      properties:
        id:
          type: string
        title:
          type: string
        trouble:
          type: string
          examples:
          - A bot's turn keeps failing.
      required:
      - id
      - title
      - trouble
    StuckPage:
      description: "Up to 100 matches for each kind of trouble, on one page."
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/StuckMatch"
        next:
          type:
          - string
          - "null"
      required:
      - items
    Suspension:
      description: Why a player is suspended.
      type: object
      properties:
        reason:
          type: string
          description: "One line, which they are shown."
          examples:
          - Insults in the chat.
          minLength: 1
          maxLength: 200
      required:
      - reason
    Theme:
      type: string
      enum:
      - light
      - dark
    Ticket:
      description: "A stand-in for a token, to send as `?ticket=` with a GET."
      type: object
      properties:
        ticket:
          type: string
        expiresAt:
          $ref: "#/components/schemas/Instant"
      required:
      - ticket
      - expiresAt
    TokenInfo:
      description: "A token, without its secret."
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        label:
          type:
          - string
          - "null"
          examples:
          - laptop
        createdAt:
          $ref: "#/components/schemas/Instant"
        current:
          type: boolean
          description: Whether this request used it.
        scopes:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Scope"
          description: Null if it has every right.
        expiresAt:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        lastUsedAt:
          description: To within a minute. Null if no use is on record.
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
      required:
      - id
      - createdAt
      - current
    TokenPage:
      description: A page of tokens.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/TokenInfo"
        next:
          type:
          - string
          - "null"
      required:
      - items
    TokenRequest:
      description: A request for a narrow token.
      type: object
      properties:
        label:
          type: string
          description: What it is for.
          examples:
          - my bot
          minLength: 1
          maxLength: 120
        scopes:
          type: array
          items:
            $ref: "#/components/schemas/Scope"
          examples:
          - - read
            - play
          minItems: 1
          maxItems: 8
        expiresAt:
          description: "Without it, the token lasts until it is revoked."
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
      required:
      - label
      - scopes
    TournamentEntry:
      description: "One accepted command of a tournament, with all that followed from\
        \ it."
      type: object
      properties:
        version:
          type: integer
          format: int32
        at:
          $ref: "#/components/schemas/Instant"
        player:
          type:
          - string
          - "null"
          description: Null for the server.
          examples:
          - ada
        command:
          type: string
          examples:
          - settle
        events:
          type: array
          items:
            $ref: "#/components/schemas/TournamentEvent"
      required:
      - version
      - at
      - command
      - events
    TournamentLogPage:
      description: A page of a tournament's entries.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/TournamentEntry"
        next:
          type:
          - string
          - "null"
      required:
      - items
    TournamentMatch:
      description: A match of a tournament.
      type: object
      properties:
        id:
          type: string
          examples:
          - k3v9x2m7q0c4t8hd
        round:
          type: integer
          format: int32
          examples:
          - 1
      required:
      - id
      - round
    TournamentPage:
      description: A page of tournaments.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/TournamentSummary"
        next:
          type:
          - string
          - "null"
      required:
      - items
    TournamentStanding:
      description: A line of a tournament's table.
      type: object
      properties:
        player:
          type: string
          description: "A player's name, or words with a space for a bot or a deleted\
            \ player."
          examples:
          - ada
        rank:
          type: integer
          format: int32
          description: From 1. Those whom no tie-break tells apart share one.
          examples:
          - 1
        points:
          type: number
          format: double
          description: "In a knockout, the rounds that they have come through."
          examples:
          - 2.5
        headToHead:
          type:
          - number
          - "null"
          format: double
          description: For a round robin and a Swiss.
        sonnebornBerger:
          type:
          - number
          - "null"
          format: double
          description: For a round robin and a Swiss.
        buchholz:
          type:
          - number
          - "null"
          format: double
          description: For a Swiss.
        entrant:
          type: integer
          format: int32
          description: Their number in this tournament.
        seed:
          type: integer
          format: int32
          description: "From 1, by rating at the start."
        bot:
          type: boolean
        withdrawn:
          type: boolean
      required:
      - player
      - rank
      - points
      - entrant
      - seed
      - bot
      - withdrawn
    TournamentState:
      description: A tournament at one version.
      type: object
      properties:
        id:
          type: string
          examples:
          - k3v9x2m7q0c4t8hd
        game:
          type: string
        title:
          type: string
          examples:
          - Spring league
        format:
          $ref: "#/components/schemas/Format"
        status:
          $ref: "#/components/schemas/Stage"
        version:
          type: integer
          format: int32
          description: The number of entries in its log.
        round:
          type: integer
          format: int32
          description: "The earliest that is still being played, or else the last.\
            \ 0 before the start."
        rounds:
          type: integer
          format: int32
          description: How many it has. 0 before the start.
        tableSize:
          type: integer
          format: int32
        host:
          type:
          - string
          - "null"
        visibility:
          $ref: "#/components/schemas/Visibility"
        options:
          description: Without those that are secret.
          type: object
          additionalProperties: true
        clock:
          $ref: "#/components/schemas/ClockTerms"
        startsAt:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        terms:
          type: array
          items:
            type: string
          description: "How it is played and counted, in sentences."
        tieBreaks:
          type: array
          items:
            type: string
          description: "In sentences, in the order in which they are tried."
        you:
          type:
          - integer
          - "null"
          format: int32
          description: The caller's `entrant` number.
        invited:
          type: array
          items:
            type: string
          description: "Those who have yet to answer. The host sees all, and anybody\
            \ else only themselves."
        invite:
          type:
          - string
          - "null"
          description: The code that admits anybody to a private tournament. Only
            its host sees it.
        watchCode:
          type:
          - string
          - "null"
          description: "What shows a private tournament's matches, as `?watch=`. Only\
            \ its host and entrants see it."
        standings:
          type: array
          items:
            $ref: "#/components/schemas/TournamentStanding"
          description: The best first.
        matches:
          type: array
          items:
            $ref: "#/components/schemas/TournamentMatch"
          description: Those that have begun.
        tables:
          type: array
          items:
            $ref: "#/components/schemas/TournamentTable"
          description: All that have been drawn.
        createdAt:
          $ref: "#/components/schemas/Instant"
        updatedAt:
          $ref: "#/components/schemas/Instant"
      required:
      - id
      - game
      - title
      - format
      - status
      - version
      - round
      - rounds
      - tableSize
      - visibility
      - options
      - clock
      - terms
      - tieBreaks
      - invited
      - standings
      - matches
      - tables
      - createdAt
      - updatedAt
    TournamentSummary:
      type: object
      description: A tournament in a list.
      properties:
        id:
          type: string
          examples:
          - k3v9x2m7q0c4t8hd
        game:
          type: string
        title:
          type: string
          examples:
          - Spring league
        format:
          $ref: "#/components/schemas/Format"
        status:
          $ref: "#/components/schemas/Stage"
        round:
          type: integer
          format: int32
        host:
          type:
          - string
          - "null"
        visibility:
          $ref: "#/components/schemas/Visibility"
        entrants:
          type: integer
          format: int32
          description: How many have joined.
        role:
          description: "The caller's; in a player's record, that player's."
          anyOf:
          - $ref: "#/components/schemas/Role"
          - type: "null"
        createdAt:
          $ref: "#/components/schemas/Instant"
        updatedAt:
          $ref: "#/components/schemas/Instant"
      required:
      - id
      - game
      - title
      - format
      - status
      - round
      - visibility
      - entrants
      - createdAt
      - updatedAt
    TournamentTable:
      type: object
      description: "Who is drawn to meet, and what has come of it."
      properties:
        round:
          type: integer
          format: int32
        slot:
          type: integer
          format: int32
          description: "Its place in its round, from 0. A knockout's replay has that\
            \ of the match that was drawn."
        entrants:
          type: array
          items:
            type: integer
            format: int32
          description: "Their `entrant` numbers, in the order of their seats. One\
            \ alone has a bye."
        seated:
          type: array
          items:
            type: integer
            format: int32
          description: Those of them who have a seat in its match.
        match:
          type:
          - string
          - "null"
          description: "Null while it waits for its players' other matches, and if\
            \ it was never played."
        ending:
          description: Null until it has a result.
          anyOf:
          - $ref: "#/components/schemas/Ending"
          - type: "null"
        points:
          type: array
          items:
            type: number
            format: double
          description: "By entrant, once it has a result."
      required:
      - round
      - slot
      - entrants
      - seated
      - points
    TurnAnswer:
      description: What came of a turn.
      type: object
      properties:
        log:
          description: "With `include=log`: up to 100 entries, and none beyond this\
            \ version. `next` is a cursor of `/log`."
          anyOf:
          - $ref: "#/components/schemas/LogPage"
          - type: "null"
        legal:
          description: "With `include=legal`: what `/legal` gives at this version."
          anyOf:
          - $ref: "#/components/schemas/LegalCommands"
          - type: "null"
        board:
          description: With `include=board`.
          anyOf:
          - $ref: "#/components/schemas/Board"
          - type: "null"
        match:
          $ref: "#/components/schemas/MatchState"
        entries:
          type: array
          items:
            $ref: "#/components/schemas/LogEntry"
          description: One for each command that was played.
        unplayed:
          type: array
          items:
            type: string
          description: "The commands that were not played because of a roll, in notation."
          examples:
          - []
        uncertain:
          type: boolean
          description: "Whether a preview stopped before a step that rolls, draws\
            \ or reveals."
        forecast:
          description: "In a preview: what the game expects to follow."
          anyOf:
          - $ref: "#/components/schemas/Forecast"
          - type: "null"
        undecided:
          type:
          - string
          - "null"
          description: "In a preview: the first of `unplayed`, if submitting would\
            \ play it, and only its result is left to chance."
      required:
      - match
      - entries
      - unplayed
      - uncertain
    TurningPoint:
      type: object
      description: "A move that gave much away, by what its seat could know."
      properties:
        version:
          type: integer
          format: int32
          description: Fork at the version before it to try again.
          examples:
          - 17
        seat:
          type: integer
          format: int32
          examples:
          - 1
        played:
          type: string
          examples:
          - move d2 d3
        preferred:
          type: string
          description: The bot's choice.
          examples:
          - place-warrior e2
        loss:
          type: number
          format: double
          description: "How much better the seat's chance would have been, from 0\
            \ to 1."
          examples:
          - 0.31
      required:
      - version
      - seat
      - played
      - preferred
      - loss
    UUID:
      type: string
      format: uuid
      pattern: "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}"
    Vacation:
      type: object
      description: The caller's vacation.
      properties:
        until:
          description: Null unless one is under way.
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        left:
          description: "What is left of the 30 days in any 365, after that."
          type: string
          examples:
          - P23D
          $ref: "#/components/schemas/Duration"
      required:
      - left
    Visibility:
      type: string
      enum:
      - public
      - private
    WaitingMatch:
      type: object
      description: A match that waits for the caller.
      properties:
        log:
          description: "With `include=log`: up to 100 entries, and none beyond this\
            \ version. `next` is a cursor of `/log`."
          anyOf:
          - $ref: "#/components/schemas/LogPage"
          - type: "null"
        legal:
          description: "With `include=legal`: what `/legal` gives at this version."
          anyOf:
          - $ref: "#/components/schemas/LegalCommands"
          - type: "null"
        board:
          description: With `include=board`.
          anyOf:
          - $ref: "#/components/schemas/Board"
          - type: "null"
        id:
          type: string
          examples:
          - k3v9x2m7q0c4t8hd
        game:
          type: string
        title:
          type: string
          examples:
          - Sunday match
        version:
          type: integer
          format: int32
          examples:
          - 4
        since:
          description: When the caller's turn began.
          type: string
          $ref: "#/components/schemas/Instant"
        deadline:
          description: Null if the match has no clock.
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        match:
          description: "With any `include`: the match itself."
          anyOf:
          - $ref: "#/components/schemas/MatchState"
          - type: "null"
      required:
      - id
      - game
      - title
      - version
      - since
    WebhookFormat:
      type: string
      enum:
      - json
      - slack
      - discord
    WebhookInfo:
      description: "A webhook, without its secret."
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        url:
          type: string
          examples:
          - https://example.org/turnpost
        format:
          $ref: "#/components/schemas/WebhookFormat"
        createdAt:
          $ref: "#/components/schemas/Instant"
        pending:
          type: integer
          format: int32
          description: Calls that have yet to get through.
        failed:
          type: integer
          format: int32
          description: Calls of the last 30 days that were given up.
        error:
          type:
          - string
          - "null"
          description: Why the latest of those did not get through.
        disabled:
          type: boolean
          description: "Whether its receiver has said that it is gone, so that it\
            \ is no longer called."
      required:
      - id
      - url
      - format
      - createdAt
      - pending
      - failed
      - disabled
    WebhookPage:
      description: A page of webhooks.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/WebhookInfo"
        next:
          type:
          - string
          - "null"
      required:
      - items
    WebhookSecret:
      description: A new webhook.
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        secret:
          type: string
          description: "Signs its calls, as Standard Webhooks says. Shown only this\
            \ once."
      required:
      - id
      - secret
    WhatIf:
      description: Where some supposed moves would lead.
      type: object
      properties:
        version:
          type: integer
          format: int32
          description: The version from which they set out. Send it as `seen` with
            the plan.
          examples:
          - 4
        seat:
          type:
          - integer
          - "null"
          format: int32
          description: "The seat that would move next. Null at the end, at a roll,\
            \ or where several would."
          examples:
          - 2
        items:
          type: array
          items:
            $ref: "#/components/schemas/LegalCommand"
          description: What that seat could play.
        picture:
          type: string
          description: "The board, as SVG."
          examples:
          - <svg/>
      required:
      - version
      - items
      - picture
    MalformedProblem:
      type: object
      properties:
        code:
          type: string
          const: malformed
      required:
      - code
      description: Its status is 400.
    InvalidOptionsProblem:
      type: object
      properties:
        code:
          type: string
          const: invalid-options
      required:
      - code
      description: Its status is 400.
    UnauthenticatedProblem:
      type: object
      properties:
        code:
          type: string
          const: unauthenticated
      required:
      - code
      description: Its status is 401.
    NotSeatedProblem:
      type: object
      properties:
        code:
          type: string
          const: not-seated
      required:
      - code
      description: Its status is 403.
    NotHostProblem:
      type: object
      properties:
        code:
          type: string
          const: not-host
      required:
      - code
      description: Its status is 403.
    WrongPasswordProblem:
      type: object
      properties:
        code:
          type: string
          const: wrong-password
      required:
      - code
      description: Its status is 403.
    NotOperatorProblem:
      type: object
      properties:
        code:
          type: string
          const: not-operator
      required:
      - code
      description: Its status is 403.
    InsufficientScopeProblem:
      type: object
      properties:
        code:
          type: string
          const: insufficient-scope
      required:
      - code
      description: Its status is 403.
    SuspendedProblem:
      type: object
      properties:
        code:
          type: string
          const: suspended
      required:
      - code
      description: Its status is 403.
    SignUpClosedProblem:
      type: object
      properties:
        code:
          type: string
          const: sign-up-closed
      required:
      - code
      description: Its status is 403.
    NotFoundProblem:
      type: object
      properties:
        code:
          type: string
          const: not-found
      required:
      - code
      description: Its status is 404.
    MethodNotAllowedProblem:
      type: object
      properties:
        code:
          type: string
          const: method-not-allowed
      required:
      - code
      description: Its status is 405.
    NotAcceptableProblem:
      type: object
      properties:
        code:
          type: string
          const: not-acceptable
      required:
      - code
      description: Its status is 406.
    TooSlowProblem:
      type: object
      properties:
        code:
          type: string
          const: too-slow
      required:
      - code
      description: Its status is 408.
    NotYourTurnProblem:
      type: object
      properties:
        code:
          type: string
          const: not-your-turn
      required:
      - code
      description: Its status is 409.
    StaleProblem:
      type: object
      properties:
        code:
          type: string
          const: stale
      required:
      - code
      description: Its status is 409.
    MatchNotOpenProblem:
      type: object
      properties:
        code:
          type: string
          const: match-not-open
      required:
      - code
      description: Its status is 409.
    MatchNotRunningProblem:
      type: object
      properties:
        code:
          type: string
          const: match-not-running
      required:
      - code
      description: Its status is 409.
    MatchNotFinishedProblem:
      type: object
      properties:
        code:
          type: string
          const: match-not-finished
      required:
      - code
      description: Its status is 409.
    MatchDamagedProblem:
      type: object
      properties:
        code:
          type: string
          const: match-damaged
      required:
      - code
      description: Its status is 409.
    GameUnavailableProblem:
      type: object
      properties:
        code:
          type: string
          const: game-unavailable
      required:
      - code
      description: Its status is 409.
    GameFailedProblem:
      type: object
      properties:
        code:
          type: string
          const: game-failed
      required:
      - code
      description: Its status is 409.
    MatchFullProblem:
      type: object
      properties:
        code:
          type: string
          const: match-full
      required:
      - code
      description: Its status is 409.
    TooFewPlayersProblem:
      type: object
      properties:
        code:
          type: string
          const: too-few-players
      required:
      - code
      description: Its status is 409.
    AlreadySeatedProblem:
      type: object
      properties:
        code:
          type: string
          const: already-seated
      required:
      - code
      description: Its status is 409.
    NameTakenProblem:
      type: object
      properties:
        code:
          type: string
          const: name-taken
      required:
      - code
      description: Its status is 409.
    TooLargeProblem:
      type: object
      properties:
        code:
          type: string
          const: too-large
      required:
      - code
      description: Its status is 413.
    IllegalCommandProblem:
      type: object
      properties:
        code:
          type: string
          const: illegal-command
      required:
      - code
      description: Its status is 422.
    IdempotencyKeyReusedProblem:
      type: object
      properties:
        code:
          type: string
          const: idempotency-key-reused
      required:
      - code
      description: Its status is 422.
    InvalidImportProblem:
      type: object
      properties:
        code:
          type: string
          const: invalid-import
      required:
      - code
      description: Its status is 422.
    RateLimitedProblem:
      type: object
      properties:
        code:
          type: string
          const: rate-limited
      required:
      - code
      description: Its status is 429.
    InternalErrorProblem:
      type: object
      properties:
        code:
          type: string
          const: internal-error
      required:
      - code
      description: Its status is 500.
    UnavailableProblem:
      type: object
      properties:
        code:
          type: string
          const: unavailable
      required:
      - code
      description: Its status is 503.
    UnknownProblem:
      type: object
      properties:
        code:
          type: string
          not:
            enum:
            - already-seated
            - game-failed
            - game-unavailable
            - idempotency-key-reused
            - illegal-command
            - insufficient-scope
            - internal-error
            - invalid-import
            - invalid-options
            - malformed
            - match-damaged
            - match-full
            - match-not-finished
            - match-not-open
            - match-not-running
            - method-not-allowed
            - name-taken
            - not-acceptable
            - not-found
            - not-host
            - not-operator
            - not-seated
            - not-your-turn
            - rate-limited
            - sign-up-closed
            - stale
            - suspended
            - too-few-players
            - too-large
            - too-slow
            - unauthenticated
            - unavailable
            - wrong-password
      required:
      - code
      description: Its `code` is none that this document knows.
    KnownProblem:
      oneOf:
      - $ref: "#/components/schemas/AlreadySeatedProblem"
      - $ref: "#/components/schemas/GameFailedProblem"
      - $ref: "#/components/schemas/GameUnavailableProblem"
      - $ref: "#/components/schemas/IdempotencyKeyReusedProblem"
      - $ref: "#/components/schemas/IllegalCommandProblem"
      - $ref: "#/components/schemas/InsufficientScopeProblem"
      - $ref: "#/components/schemas/InternalErrorProblem"
      - $ref: "#/components/schemas/InvalidImportProblem"
      - $ref: "#/components/schemas/InvalidOptionsProblem"
      - $ref: "#/components/schemas/MalformedProblem"
      - $ref: "#/components/schemas/MatchDamagedProblem"
      - $ref: "#/components/schemas/MatchFullProblem"
      - $ref: "#/components/schemas/MatchNotFinishedProblem"
      - $ref: "#/components/schemas/MatchNotOpenProblem"
      - $ref: "#/components/schemas/MatchNotRunningProblem"
      - $ref: "#/components/schemas/MethodNotAllowedProblem"
      - $ref: "#/components/schemas/NameTakenProblem"
      - $ref: "#/components/schemas/NotAcceptableProblem"
      - $ref: "#/components/schemas/NotFoundProblem"
      - $ref: "#/components/schemas/NotHostProblem"
      - $ref: "#/components/schemas/NotOperatorProblem"
      - $ref: "#/components/schemas/NotSeatedProblem"
      - $ref: "#/components/schemas/NotYourTurnProblem"
      - $ref: "#/components/schemas/RateLimitedProblem"
      - $ref: "#/components/schemas/SignUpClosedProblem"
      - $ref: "#/components/schemas/StaleProblem"
      - $ref: "#/components/schemas/SuspendedProblem"
      - $ref: "#/components/schemas/TooFewPlayersProblem"
      - $ref: "#/components/schemas/TooLargeProblem"
      - $ref: "#/components/schemas/TooSlowProblem"
      - $ref: "#/components/schemas/UnauthenticatedProblem"
      - $ref: "#/components/schemas/UnavailableProblem"
      - $ref: "#/components/schemas/WrongPasswordProblem"
      discriminator:
        propertyName: code
        mapping:
          already-seated: "#/components/schemas/AlreadySeatedProblem"
          game-failed: "#/components/schemas/GameFailedProblem"
          game-unavailable: "#/components/schemas/GameUnavailableProblem"
          idempotency-key-reused: "#/components/schemas/IdempotencyKeyReusedProblem"
          illegal-command: "#/components/schemas/IllegalCommandProblem"
          insufficient-scope: "#/components/schemas/InsufficientScopeProblem"
          internal-error: "#/components/schemas/InternalErrorProblem"
          invalid-import: "#/components/schemas/InvalidImportProblem"
          invalid-options: "#/components/schemas/InvalidOptionsProblem"
          malformed: "#/components/schemas/MalformedProblem"
          match-damaged: "#/components/schemas/MatchDamagedProblem"
          match-full: "#/components/schemas/MatchFullProblem"
          match-not-finished: "#/components/schemas/MatchNotFinishedProblem"
          match-not-open: "#/components/schemas/MatchNotOpenProblem"
          match-not-running: "#/components/schemas/MatchNotRunningProblem"
          method-not-allowed: "#/components/schemas/MethodNotAllowedProblem"
          name-taken: "#/components/schemas/NameTakenProblem"
          not-acceptable: "#/components/schemas/NotAcceptableProblem"
          not-found: "#/components/schemas/NotFoundProblem"
          not-host: "#/components/schemas/NotHostProblem"
          not-operator: "#/components/schemas/NotOperatorProblem"
          not-seated: "#/components/schemas/NotSeatedProblem"
          not-your-turn: "#/components/schemas/NotYourTurnProblem"
          rate-limited: "#/components/schemas/RateLimitedProblem"
          sign-up-closed: "#/components/schemas/SignUpClosedProblem"
          stale: "#/components/schemas/StaleProblem"
          suspended: "#/components/schemas/SuspendedProblem"
          too-few-players: "#/components/schemas/TooFewPlayersProblem"
          too-large: "#/components/schemas/TooLargeProblem"
          too-slow: "#/components/schemas/TooSlowProblem"
          unauthenticated: "#/components/schemas/UnauthenticatedProblem"
          unavailable: "#/components/schemas/UnavailableProblem"
          wrong-password: "#/components/schemas/WrongPasswordProblem"
    NewerProblem:
      oneOf:
      - $ref: "#/components/schemas/UnknownProblem"
      discriminator:
        propertyName: code
        mapping:
          newer: "#/components/schemas/UnknownProblem"
    InvitedNotice:
      type: object
      description: "Something that a player is told. It may arrive twice, with the\
        \ same id."
      properties:
        id:
          type: string
          format: uuid
        match:
          type: string
          description: The match's id.
        version:
          type: integer
        text:
          type: string
          description: It holds what players wrote.
        url:
          type: string
        type:
          type: string
          const: invited
      required:
      - id
      - version
      - text
      - url
      - type
      - match
      examples:
      - id: 3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b
        match: text
        version: 1
        text: text
        url: text
        type: invited
    PairedNotice:
      type: object
      description: "Something that a player is told. It may arrive twice, with the\
        \ same id."
      properties:
        id:
          type: string
          format: uuid
        match:
          type: string
          description: The match's id.
        version:
          type: integer
        text:
          type: string
          description: It holds what players wrote.
        url:
          type: string
        type:
          type: string
          const: paired
      required:
      - id
      - version
      - text
      - url
      - type
      - match
      examples:
      - id: 3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b
        match: text
        version: 1
        text: text
        url: text
        type: paired
    TimedOutNotice:
      type: object
      description: "Something that a player is told. It may arrive twice, with the\
        \ same id."
      properties:
        id:
          type: string
          format: uuid
        match:
          type: string
          description: The match's id.
        version:
          type: integer
        text:
          type: string
          description: It holds what players wrote.
        url:
          type: string
        type:
          type: string
          const: timed-out
      required:
      - id
      - version
      - text
      - url
      - type
      - match
      examples:
      - id: 3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b
        match: text
        version: 1
        text: text
        url: text
        type: timed-out
    YourTurnNotice:
      type: object
      description: "Something that a player is told. It may arrive twice, with the\
        \ same id."
      properties:
        id:
          type: string
          format: uuid
        match:
          type: string
          description: The match's id.
        version:
          type: integer
        text:
          type: string
          description: It holds what players wrote.
        url:
          type: string
        type:
          type: string
          const: your-turn
      required:
      - id
      - version
      - text
      - url
      - type
      - match
      examples:
      - id: 3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b
        match: text
        version: 1
        text: text
        url: text
        type: your-turn
    ReminderNotice:
      type: object
      description: "Something that a player is told. It may arrive twice, with the\
        \ same id."
      properties:
        id:
          type: string
          format: uuid
        match:
          type: string
          description: The match's id.
        version:
          type: integer
        text:
          type: string
          description: It holds what players wrote.
        url:
          type: string
        type:
          type: string
          const: reminder
      required:
      - id
      - version
      - text
      - url
      - type
      - match
      examples:
      - id: 3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b
        match: text
        version: 1
        text: text
        url: text
        type: reminder
    FinishedNotice:
      type: object
      description: "Something that a player is told. It may arrive twice, with the\
        \ same id."
      properties:
        id:
          type: string
          format: uuid
        match:
          type: string
          description: The match's id.
        version:
          type: integer
        text:
          type: string
          description: It holds what players wrote.
        url:
          type: string
        type:
          type: string
          const: finished
      required:
      - id
      - version
      - text
      - url
      - type
      - match
      examples:
      - id: 3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b
        match: text
        version: 1
        text: text
        url: text
        type: finished
    MessageNotice:
      type: object
      description: "Something that a player is told. It may arrive twice, with the\
        \ same id."
      properties:
        id:
          type: string
          format: uuid
        match:
          type: string
          description: The match's id.
        version:
          type: integer
        text:
          type: string
          description: It holds what players wrote.
        url:
          type: string
        type:
          type: string
          const: message
      required:
      - id
      - version
      - text
      - url
      - type
      - match
      examples:
      - id: 3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b
        match: text
        version: 1
        text: text
        url: text
        type: message
    ProposalNotice:
      type: object
      description: "Something that a player is told. It may arrive twice, with the\
        \ same id."
      properties:
        id:
          type: string
          format: uuid
        match:
          type: string
          description: The match's id.
        version:
          type: integer
        text:
          type: string
          description: It holds what players wrote.
        url:
          type: string
        type:
          type: string
          const: proposal
      required:
      - id
      - version
      - text
      - url
      - type
      - match
      examples:
      - id: 3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b
        match: text
        version: 1
        text: text
        url: text
        type: proposal
    DeclinedNotice:
      type: object
      description: "Something that a player is told. It may arrive twice, with the\
        \ same id."
      properties:
        id:
          type: string
          format: uuid
        match:
          type: string
          description: The match's id.
        version:
          type: integer
        text:
          type: string
          description: It holds what players wrote.
        url:
          type: string
        type:
          type: string
          const: declined
      required:
      - id
      - version
      - text
      - url
      - type
      - match
      examples:
      - id: 3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b
        match: text
        version: 1
        text: text
        url: text
        type: declined
    UnseatedNotice:
      type: object
      description: "Something that a player is told. It may arrive twice, with the\
        \ same id."
      properties:
        id:
          type: string
          format: uuid
        match:
          type: string
          description: The match's id.
        version:
          type: integer
        text:
          type: string
          description: It holds what players wrote.
        url:
          type: string
        type:
          type: string
          const: unseated
      required:
      - id
      - version
      - text
      - url
      - type
      - match
      examples:
      - id: 3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b
        match: text
        version: 1
        text: text
        url: text
        type: unseated
    TournamentInvitedNotice:
      type: object
      description: "Something that a player is told. It may arrive twice, with the\
        \ same id."
      properties:
        id:
          type: string
          format: uuid
        tournament:
          type: string
          description: The tournament's id.
        version:
          type: integer
        text:
          type: string
          description: It holds what players wrote.
        url:
          type: string
        type:
          type: string
          const: tournament-invited
      required:
      - id
      - version
      - text
      - url
      - type
      - tournament
      examples:
      - id: 3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b
        tournament: text
        version: 1
        text: text
        url: text
        type: tournament-invited
    TournamentByeNotice:
      type: object
      description: "Something that a player is told. It may arrive twice, with the\
        \ same id."
      properties:
        id:
          type: string
          format: uuid
        tournament:
          type: string
          description: The tournament's id.
        version:
          type: integer
        text:
          type: string
          description: It holds what players wrote.
        url:
          type: string
        type:
          type: string
          const: tournament-bye
      required:
      - id
      - version
      - text
      - url
      - type
      - tournament
      examples:
      - id: 3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b
        tournament: text
        version: 1
        text: text
        url: text
        type: tournament-bye
    TournamentFinishedNotice:
      type: object
      description: "Something that a player is told. It may arrive twice, with the\
        \ same id."
      properties:
        id:
          type: string
          format: uuid
        tournament:
          type: string
          description: The tournament's id.
        version:
          type: integer
        text:
          type: string
          description: It holds what players wrote.
        url:
          type: string
        type:
          type: string
          const: tournament-finished
      required:
      - id
      - version
      - text
      - url
      - type
      - tournament
      examples:
      - id: 3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b
        tournament: text
        version: 1
        text: text
        url: text
        type: tournament-finished
    UnknownNotice:
      type: object
      properties:
        type:
          type: string
          not:
            enum:
            - declined
            - finished
            - invited
            - message
            - paired
            - proposal
            - reminder
            - timed-out
            - tournament-bye
            - tournament-finished
            - tournament-invited
            - unseated
            - your-turn
        id:
          type: string
        text:
          type: string
        url:
          type: string
      required:
      - type
      - id
      - text
      - url
      description: Its `type` is none that this document knows.
    KnownNotice:
      oneOf:
      - $ref: "#/components/schemas/DeclinedNotice"
      - $ref: "#/components/schemas/FinishedNotice"
      - $ref: "#/components/schemas/InvitedNotice"
      - $ref: "#/components/schemas/MessageNotice"
      - $ref: "#/components/schemas/PairedNotice"
      - $ref: "#/components/schemas/ProposalNotice"
      - $ref: "#/components/schemas/ReminderNotice"
      - $ref: "#/components/schemas/TimedOutNotice"
      - $ref: "#/components/schemas/TournamentByeNotice"
      - $ref: "#/components/schemas/TournamentFinishedNotice"
      - $ref: "#/components/schemas/TournamentInvitedNotice"
      - $ref: "#/components/schemas/UnseatedNotice"
      - $ref: "#/components/schemas/YourTurnNotice"
      discriminator:
        propertyName: type
        mapping:
          declined: "#/components/schemas/DeclinedNotice"
          finished: "#/components/schemas/FinishedNotice"
          invited: "#/components/schemas/InvitedNotice"
          message: "#/components/schemas/MessageNotice"
          paired: "#/components/schemas/PairedNotice"
          proposal: "#/components/schemas/ProposalNotice"
          reminder: "#/components/schemas/ReminderNotice"
          timed-out: "#/components/schemas/TimedOutNotice"
          tournament-bye: "#/components/schemas/TournamentByeNotice"
          tournament-finished: "#/components/schemas/TournamentFinishedNotice"
          tournament-invited: "#/components/schemas/TournamentInvitedNotice"
          unseated: "#/components/schemas/UnseatedNotice"
          your-turn: "#/components/schemas/YourTurnNotice"
    NewerNotice:
      oneOf:
      - $ref: "#/components/schemas/UnknownNotice"
      discriminator:
        propertyName: type
        mapping:
          newer: "#/components/schemas/UnknownNotice"
    Notice:
      anyOf:
      - $ref: "#/components/schemas/KnownNotice"
      - $ref: "#/components/schemas/NewerNotice"
      description: Something that a player is told.
    UnknownUpdate:
      type: object
      properties:
        type:
          type: string
          not:
            enum:
            - hello
            - match
            - notice
      required:
      - type
      description: Its `type` is none that this document knows.
    KnownUpdate:
      oneOf:
      - $ref: "#/components/schemas/Hello"
      - $ref: "#/components/schemas/MatchUpdate"
      - $ref: "#/components/schemas/NoticeUpdate"
      discriminator:
        propertyName: type
        mapping:
          hello: "#/components/schemas/Hello"
          match: "#/components/schemas/MatchUpdate"
          notice: "#/components/schemas/NoticeUpdate"
    NewerUpdate:
      oneOf:
      - $ref: "#/components/schemas/UnknownUpdate"
      discriminator:
        propertyName: type
        mapping:
          newer: "#/components/schemas/UnknownUpdate"
    Update:
      anyOf:
      - $ref: "#/components/schemas/KnownUpdate"
      - $ref: "#/components/schemas/NewerUpdate"
      description: The data of an event of `/me/updates/stream`.
    RoomsChanged:
      type: object
      description: It has no fields. Read the list of rooms.
    SlackMessage:
      type: object
      description: A message for an incoming webhook of Slack.
      properties:
        text:
          type: string
        mrkdwn:
          type: boolean
        link_names:
          type: boolean
        unfurl_links:
          type: boolean
      required:
      - text
      - mrkdwn
      - link_names
      - unfurl_links
      examples:
      - text: text
        mrkdwn: false
        link_names: false
        unfurl_links: false
    WebhookMentions:
      type: object
      properties:
        parse:
          type: array
          items:
            type: string
      required:
      - parse
    DiscordMessage:
      type: object
      description: A message for a webhook of Discord.
      properties:
        content:
          type: string
        allowed_mentions:
          $ref: "#/components/schemas/WebhookMentions"
      required:
      - content
      - allowed_mentions
      examples:
      - content: text
        allowed_mentions:
          parse:
          - text
    MatchAbortMatchCommand:
      type: object
      properties:
        type:
          type: string
          const: abort-match
      required:
      - type
      examples:
      - type: abort-match
    MatchAcceptProposalCommand:
      type: object
      properties:
        type:
          type: string
          const: accept-proposal
        "n":
          type: integer
      required:
      - type
      - "n"
      examples:
      - type: accept-proposal
        "n": 1
    MatchChangeSeatCommand:
      type: object
      properties:
        type:
          type: string
          const: change-seat
        seat:
          type: integer
          minimum: 1
          maximum: 99
      required:
      - type
      - seat
      examples:
      - type: change-seat
        seat: 1
    MatchCreateCommand:
      type: object
      properties:
        type:
          type: string
          const: create
      required:
      - type
      examples:
      - type: create
    MatchDeclineProposalCommand:
      type: object
      properties:
        type:
          type: string
          const: decline-proposal
        "n":
          type: integer
      required:
      - type
      - "n"
      examples:
      - type: decline-proposal
        "n": 1
    MatchExpireCommand:
      type: object
      properties:
        type:
          type: string
          const: expire
      required:
      - type
      examples:
      - type: expire
    MatchExpireTimerCommand:
      type: object
      properties:
        type:
          type: string
          const: expire-timer
      required:
      - type
      examples:
      - type: expire-timer
    MatchJoinCommand:
      type: object
      properties:
        type:
          type: string
          const: join
      required:
      - type
      examples:
      - type: join
    MatchLeaveCommand:
      type: object
      properties:
        type:
          type: string
          const: leave
      required:
      - type
      examples:
      - type: leave
    MatchPauseCommand:
      type: object
      properties:
        type:
          type: string
          const: pause
      required:
      - type
      examples:
      - type: pause
    MatchLogKind:
      type: string
      enum:
      - takeback
      - draw
      - abort
      - pause
      - resume
    MatchProposeCommand:
      type: object
      properties:
        type:
          type: string
          const: propose
        kind:
          $ref: "#/components/schemas/MatchLogKind"
        to:
          type: integer
        until:
          type: string
          format: date-time
      required:
      - type
      - kind
      examples:
      - type: propose
        kind: takeback
    MatchResignCommand:
      type: object
      properties:
        type:
          type: string
          const: resign
      required:
      - type
      examples:
      - type: resign
    MatchRestoreTimeCommand:
      type: object
      properties:
        type:
          type: string
          const: restore-time
      required:
      - type
      examples:
      - type: restore-time
    MatchResumeCommand:
      type: object
      properties:
        type:
          type: string
          const: resume
      required:
      - type
      examples:
      - type: resume
    MatchStartCommand:
      type: object
      properties:
        type:
          type: string
          const: start
      required:
      - type
      examples:
      - type: start
    MatchTimeOutCommand:
      type: object
      properties:
        type:
          type: string
          const: time-out
      required:
      - type
      examples:
      - type: time-out
    MatchCommand:
      oneOf:
      - $ref: "#/components/schemas/MatchAbortMatchCommand"
      - $ref: "#/components/schemas/MatchAcceptProposalCommand"
      - $ref: "#/components/schemas/MatchChangeSeatCommand"
      - $ref: "#/components/schemas/MatchCreateCommand"
      - $ref: "#/components/schemas/MatchDeclineProposalCommand"
      - $ref: "#/components/schemas/MatchExpireCommand"
      - $ref: "#/components/schemas/MatchExpireTimerCommand"
      - $ref: "#/components/schemas/MatchJoinCommand"
      - $ref: "#/components/schemas/MatchLeaveCommand"
      - $ref: "#/components/schemas/MatchPauseCommand"
      - $ref: "#/components/schemas/MatchProposeCommand"
      - $ref: "#/components/schemas/MatchResignCommand"
      - $ref: "#/components/schemas/MatchRestoreTimeCommand"
      - $ref: "#/components/schemas/MatchResumeCommand"
      - $ref: "#/components/schemas/MatchStartCommand"
      - $ref: "#/components/schemas/MatchTimeOutCommand"
      discriminator:
        propertyName: type
        mapping:
          abort-match: "#/components/schemas/MatchAbortMatchCommand"
          accept-proposal: "#/components/schemas/MatchAcceptProposalCommand"
          change-seat: "#/components/schemas/MatchChangeSeatCommand"
          create: "#/components/schemas/MatchCreateCommand"
          decline-proposal: "#/components/schemas/MatchDeclineProposalCommand"
          expire: "#/components/schemas/MatchExpireCommand"
          expire-timer: "#/components/schemas/MatchExpireTimerCommand"
          join: "#/components/schemas/MatchJoinCommand"
          leave: "#/components/schemas/MatchLeaveCommand"
          pause: "#/components/schemas/MatchPauseCommand"
          propose: "#/components/schemas/MatchProposeCommand"
          resign: "#/components/schemas/MatchResignCommand"
          restore-time: "#/components/schemas/MatchRestoreTimeCommand"
          resume: "#/components/schemas/MatchResumeCommand"
          start: "#/components/schemas/MatchStartCommand"
          time-out: "#/components/schemas/MatchTimeOutCommand"
      description: The commands of every match.
    MatchClockPausedEvent:
      type: object
      properties:
        type:
          type: string
          const: clock-paused
        seat:
          type: integer
          minimum: 1
          maximum: 99
        until:
          type: string
          format: date-time
        text:
          type: string
      required:
      - type
      - seat
      - until
      - text
      examples:
      - type: clock-paused
        seat: 1
        until: 2030-01-31T12:00:00Z
        text: "Seat 1 is on vacation until Thu 31 Jan 2030, 12:00 UTC."
    MatchClockResumedEvent:
      type: object
      properties:
        type:
          type: string
          const: clock-resumed
        seat:
          type: integer
          minimum: 1
          maximum: 99
        text:
          type: string
      required:
      - type
      - seat
      - text
      examples:
      - type: clock-resumed
        seat: 1
        text: Seat 1 is back from vacation.
    MatchLogReason:
      type: string
      enum:
      - host-left
      - expired
      - too-long
      - agreed
      - operator
      - tournament
    MatchAbortedEvent:
      type: object
      properties:
        type:
          type: string
          const: match-aborted
        reason:
          $ref: "#/components/schemas/MatchLogReason"
        text:
          type: string
      required:
      - type
      - reason
      - text
      examples:
      - type: match-aborted
        reason: host-left
        text: "The host has left, and the match is called off."
    MatchCreatedEvent:
      type: object
      properties:
        type:
          type: string
          const: match-created
        seedHash:
          type: string
        text:
          type: string
      required:
      - type
      - seedHash
      - text
      examples:
      - type: match-created
        seedHash: text
        text: "The match is created, with 1 seat."
    MatchLogOutcome:
      type: string
      enum:
      - win
      - draw
      - loss
    MatchLogResult:
      type: object
      properties:
        outcome:
          $ref: "#/components/schemas/MatchLogOutcome"
        winners:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 99
        scores:
          type: array
          items:
            type: integer
        reason:
          type: string
      required:
      - outcome
      - winners
      - reason
    MatchFinishedEvent:
      type: object
      properties:
        type:
          type: string
          const: match-finished
        result:
          $ref: "#/components/schemas/MatchLogResult"
        text:
          type: string
      required:
      - type
      - result
      - text
      examples:
      - type: match-finished
        result:
          outcome: win
          winners:
          - 1
          reason: text
        text: text Seat 1 wins.
    MatchLogSource:
      type: object
      properties:
        match:
          type: string
        version:
          type: integer
      required:
      - match
      - version
    MatchForkedEvent:
      type: object
      properties:
        type:
          type: string
          const: match-forked
        source:
          $ref: "#/components/schemas/MatchLogSource"
        text:
          type: string
      required:
      - type
      - source
      - text
      examples:
      - type: match-forked
        source:
          match: text
          version: 1
        text: It goes on from a position of another match.
    MatchPausedEvent:
      type: object
      properties:
        type:
          type: string
          const: match-paused
        until:
          type: string
          format: date-time
        text:
          type: string
      required:
      - type
      - until
      - text
      examples:
      - type: match-paused
        until: 2030-01-31T12:00:00Z
        text: "The clocks run again from Thu 31 Jan 2030, 12:00 UTC."
    MatchLogOnTimeout:
      type: string
      enum:
      - autoplay
      - forfeit
    MatchLogTimeControl:
      type: object
      properties:
        perTurn:
          type: string
          format: duration
        bank:
          type: string
          format: duration
        onTimeout:
          $ref: "#/components/schemas/MatchLogOnTimeout"
      required:
      - perTurn
      - bank
      - onTimeout
    MatchStartedEvent:
      type: object
      properties:
        type:
          type: string
          const: match-started
        dropped:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 99
        rated:
          type: boolean
        clock:
          $ref: "#/components/schemas/MatchLogTimeControl"
        order:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 99
        text:
          type: string
      required:
      - type
      - dropped
      - rated
      - text
      examples:
      - type: match-started
        dropped:
        - 1
        rated: false
        text: The match begins without its 1 empty seat.
    MatchMovesTakenBackEvent:
      type: object
      properties:
        type:
          type: string
          const: moves-taken-back
        to:
          type: integer
        text:
          type: string
      required:
      - type
      - to
      - text
      examples:
      - type: moves-taken-back
        to: 1
        text: The moves are taken back.
    MatchProposalAcceptedEvent:
      type: object
      properties:
        type:
          type: string
          const: proposal-accepted
        "n":
          type: integer
        seat:
          type: integer
          minimum: 1
          maximum: 99
        text:
          type: string
      required:
      - type
      - "n"
      - seat
      - text
      examples:
      - type: proposal-accepted
        "n": 1
        seat: 1
        text: Seat 1 agrees.
    MatchProposalDeclinedEvent:
      type: object
      properties:
        type:
          type: string
          const: proposal-declined
        "n":
          type: integer
        seat:
          type: integer
          minimum: 1
          maximum: 99
        text:
          type: string
      required:
      - type
      - "n"
      - seat
      - text
      examples:
      - type: proposal-declined
        "n": 1
        seat: 1
        text: Seat 1 turns the proposal down.
    MatchLogProposal:
      type: object
      properties:
        "n":
          type: integer
        kind:
          $ref: "#/components/schemas/MatchLogKind"
        seat:
          type: integer
          minimum: 1
          maximum: 99
        to:
          type: integer
        awaiting:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 99
        until:
          type: string
          format: date-time
      required:
      - "n"
      - kind
      - seat
      - awaiting
    MatchProposalMadeEvent:
      type: object
      properties:
        type:
          type: string
          const: proposal-made
        proposal:
          $ref: "#/components/schemas/MatchLogProposal"
        text:
          type: string
      required:
      - type
      - proposal
      - text
      examples:
      - type: proposal-made
        proposal:
          "n": 1
          kind: takeback
          seat: 1
          awaiting:
          - 1
        text: Seat 1 proposes a takeback.
    MatchRatingWaivedEvent:
      type: object
      properties:
        type:
          type: string
          const: rating-waived
        text:
          type: string
      required:
      - type
      - text
      examples:
      - type: rating-waived
        text: "No rating changes, since not everybody has moved twice."
    MatchLogRating:
      type: object
      properties:
        value:
          type: integer
        deviation:
          type: integer
          minimum: 1
          maximum: 350
        matches:
          type: integer
      required:
      - value
      - deviation
      - matches
    MatchLogRatingChange:
      type: object
      properties:
        seat:
          type: integer
          minimum: 1
          maximum: 99
        before:
          $ref: "#/components/schemas/MatchLogRating"
        after:
          $ref: "#/components/schemas/MatchLogRating"
        repeats:
          type: array
          items:
            type: integer
      required:
      - seat
      - before
      - after
    MatchRatingsChangedEvent:
      type: object
      properties:
        type:
          type: string
          const: ratings-changed
        changes:
          type: array
          items:
            $ref: "#/components/schemas/MatchLogRatingChange"
        text:
          type: string
      required:
      - type
      - changes
      - text
      examples:
      - type: ratings-changed
        changes:
        - seat: 1
          before:
            value: 1
            deviation: 1
            matches: 1
          after:
            value: 1
            deviation: 1
            matches: 1
        text: "The ratings move: seat 1 from 1 to 1."
    MatchSeatChangedEvent:
      type: object
      properties:
        type:
          type: string
          const: seat-changed
        seat:
          type: integer
          minimum: 1
          maximum: 99
        text:
          type: string
      required:
      - type
      - seat
      - text
      examples:
      - type: seat-changed
        seat: 1
        text: "A seat is given back, and stays closed."
    MatchSeatFreedEvent:
      type: object
      properties:
        type:
          type: string
          const: seat-freed
        seat:
          type: integer
          minimum: 1
          maximum: 99
        text:
          type: string
      required:
      - type
      - seat
      - text
      examples:
      - type: seat-freed
        seat: 1
        text: A seat is open again.
    MatchSeatHandedOverEvent:
      type: object
      properties:
        type:
          type: string
          const: seat-handed-over
        seat:
          type: integer
          minimum: 1
          maximum: 99
        text:
          type: string
      required:
      - type
      - seat
      - text
      examples:
      - type: seat-handed-over
        seat: 1
        text: Seat 1 takes over from a bot.
    MatchLogBotLevel:
      type: string
      enum:
      - random
      - steady
      - strong
    MatchSeatResignedEvent:
      type: object
      properties:
        type:
          type: string
          const: seat-resigned
        seat:
          type: integer
          minimum: 1
          maximum: 99
        standIn:
          $ref: "#/components/schemas/MatchLogBotLevel"
        onTime:
          type: boolean
        text:
          type: string
      required:
      - type
      - seat
      - onTime
      - text
      examples:
      - type: seat-resigned
        seat: 1
        standIn: random
        onTime: false
        text: "Seat 1 resigns, and a bot plays on there."
    MatchSeatTakenEvent:
      type: object
      properties:
        type:
          type: string
          const: seat-taken
        seat:
          type: integer
          minimum: 1
          maximum: 99
        text:
          type: string
      required:
      - type
      - seat
      - text
      examples:
      - type: seat-taken
        seat: 1
        text: Seat 1 joins.
    MatchSeatTimedOutEvent:
      type: object
      properties:
        type:
          type: string
          const: seat-timed-out
        seat:
          type: integer
          minimum: 1
          maximum: 99
        timeouts:
          type: integer
        text:
          type: string
      required:
      - type
      - seat
      - timeouts
      - text
      examples:
      - type: seat-timed-out
        seat: 1
        timeouts: 1
        text: Seat 1 runs out of time.
    MatchTimeRestoredEvent:
      type: object
      properties:
        type:
          type: string
          const: time-restored
        from:
          type: string
          format: date-time
        to:
          type: string
          format: date-time
        text:
          type: string
      required:
      - type
      - from
      - to
      - text
      examples:
      - type: time-restored
        from: 2030-01-31T12:00:00Z
        to: 2030-01-31T12:00:00Z
        text: "The match could not be played for less than a minute, and the clocks\
          \ get that back."
    MatchTimerExpiredEvent:
      type: object
      properties:
        type:
          type: string
          const: timer-expired
        text:
          type: string
      required:
      - type
      - text
      examples:
      - type: timer-expired
        text: The timer runs out.
    MatchEvent:
      oneOf:
      - $ref: "#/components/schemas/MatchClockPausedEvent"
      - $ref: "#/components/schemas/MatchClockResumedEvent"
      - $ref: "#/components/schemas/MatchAbortedEvent"
      - $ref: "#/components/schemas/MatchCreatedEvent"
      - $ref: "#/components/schemas/MatchFinishedEvent"
      - $ref: "#/components/schemas/MatchForkedEvent"
      - $ref: "#/components/schemas/MatchPausedEvent"
      - $ref: "#/components/schemas/MatchStartedEvent"
      - $ref: "#/components/schemas/MatchMovesTakenBackEvent"
      - $ref: "#/components/schemas/MatchProposalAcceptedEvent"
      - $ref: "#/components/schemas/MatchProposalDeclinedEvent"
      - $ref: "#/components/schemas/MatchProposalMadeEvent"
      - $ref: "#/components/schemas/MatchRatingWaivedEvent"
      - $ref: "#/components/schemas/MatchRatingsChangedEvent"
      - $ref: "#/components/schemas/MatchSeatChangedEvent"
      - $ref: "#/components/schemas/MatchSeatFreedEvent"
      - $ref: "#/components/schemas/MatchSeatHandedOverEvent"
      - $ref: "#/components/schemas/MatchSeatResignedEvent"
      - $ref: "#/components/schemas/MatchSeatTakenEvent"
      - $ref: "#/components/schemas/MatchSeatTimedOutEvent"
      - $ref: "#/components/schemas/MatchTimeRestoredEvent"
      - $ref: "#/components/schemas/MatchTimerExpiredEvent"
      discriminator:
        propertyName: type
        mapping:
          clock-paused: "#/components/schemas/MatchClockPausedEvent"
          clock-resumed: "#/components/schemas/MatchClockResumedEvent"
          match-aborted: "#/components/schemas/MatchAbortedEvent"
          match-created: "#/components/schemas/MatchCreatedEvent"
          match-finished: "#/components/schemas/MatchFinishedEvent"
          match-forked: "#/components/schemas/MatchForkedEvent"
          match-paused: "#/components/schemas/MatchPausedEvent"
          match-started: "#/components/schemas/MatchStartedEvent"
          moves-taken-back: "#/components/schemas/MatchMovesTakenBackEvent"
          proposal-accepted: "#/components/schemas/MatchProposalAcceptedEvent"
          proposal-declined: "#/components/schemas/MatchProposalDeclinedEvent"
          proposal-made: "#/components/schemas/MatchProposalMadeEvent"
          rating-waived: "#/components/schemas/MatchRatingWaivedEvent"
          ratings-changed: "#/components/schemas/MatchRatingsChangedEvent"
          seat-changed: "#/components/schemas/MatchSeatChangedEvent"
          seat-freed: "#/components/schemas/MatchSeatFreedEvent"
          seat-handed-over: "#/components/schemas/MatchSeatHandedOverEvent"
          seat-resigned: "#/components/schemas/MatchSeatResignedEvent"
          seat-taken: "#/components/schemas/MatchSeatTakenEvent"
          seat-timed-out: "#/components/schemas/MatchSeatTimedOutEvent"
          time-restored: "#/components/schemas/MatchTimeRestoredEvent"
          timer-expired: "#/components/schemas/MatchTimerExpiredEvent"
      description: The events of every match.
    SecretCommand:
      type: object
      description: A move that the reader may not know.
      properties:
        type:
          type: string
          const: secret
      required:
      - type
      examples:
      - type: secret
    AdjacentLandsMoveCommand:
      type: object
      description: Moves one of your pieces.
      properties:
        type:
          type: string
          const: move
        from:
          type: string
          pattern: "^[a-i][1-9]$"
          examples:
          - e2
        to:
          type: string
          pattern: "^[a-i][1-9]$"
          examples:
          - e2
        convert:
          type: string
          pattern: "^[a-i][1-9]$"
          description: "For a priest: an enemy peasant or warrior that touches its\
            \ new cell."
          examples:
          - e2
      required:
      - type
      - from
      - to
      examples:
      - type: move
        from: e2
        to: e2
    AdjacentLandsPassCommand:
      type: object
      description: Does nothing. Allowed only when nothing else is.
      properties:
        type:
          type: string
          const: pass
      required:
      - type
      examples:
      - type: pass
    AdjacentLandsPlacePeasantCommand:
      type: object
      description: "Places one or two peasants. The second may grow from the first,\
        \ except on your first turn."
      properties:
        type:
          type: string
          const: place-peasant
        cell:
          type: string
          pattern: "^[a-i][1-9]$"
          examples:
          - e2
        second:
          type: string
          pattern: "^[a-i][1-9]$"
          examples:
          - e2
      required:
      - type
      - cell
      examples:
      - type: place-peasant
        cell: e2
    AdjacentLandsPlacePriestCommand:
      type: object
      description: Places a priest. Needs 3 free peasants.
      properties:
        type:
          type: string
          const: place-priest
        cell:
          type: string
          pattern: "^[a-i][1-9]$"
          examples:
          - e2
      required:
      - type
      - cell
      examples:
      - type: place-priest
        cell: e2
    AdjacentLandsPlaceWarriorCommand:
      type: object
      description: Places a warrior. Needs 2 free peasants.
      properties:
        type:
          type: string
          const: place-warrior
        cell:
          type: string
          pattern: "^[a-i][1-9]$"
          examples:
          - e2
      required:
      - type
      - cell
      examples:
      - type: place-warrior
        cell: e2
    AdjacentLandsCommand:
      oneOf:
      - $ref: "#/components/schemas/AdjacentLandsMoveCommand"
      - $ref: "#/components/schemas/AdjacentLandsPassCommand"
      - $ref: "#/components/schemas/AdjacentLandsPlacePeasantCommand"
      - $ref: "#/components/schemas/AdjacentLandsPlacePriestCommand"
      - $ref: "#/components/schemas/AdjacentLandsPlaceWarriorCommand"
      discriminator:
        propertyName: type
        mapping:
          move: "#/components/schemas/AdjacentLandsMoveCommand"
          pass: "#/components/schemas/AdjacentLandsPassCommand"
          place-peasant: "#/components/schemas/AdjacentLandsPlacePeasantCommand"
          place-priest: "#/components/schemas/AdjacentLandsPlacePriestCommand"
          place-warrior: "#/components/schemas/AdjacentLandsPlaceWarriorCommand"
      description: The commands of Adjacent Lands.
    AdjacentLandsBoardLaidEvent:
      type: object
      properties:
        type:
          type: string
          const: board-laid
        rows:
          type: array
          items:
            type: string
        toMove:
          type: integer
          minimum: 1
          maximum: 99
        turnLimit:
          type: integer
        fromStart:
          type: boolean
        text:
          type: string
      required:
      - type
      - rows
      - toMove
      - turnLimit
      - fromStart
      - text
      examples:
      - type: board-laid
        rows:
        - text
        toMove: 1
        turnLimit: 1
        fromStart: false
        text: "A position is set up, and seat 1 is to move."
    AdjacentLandsCastleDestroyedEvent:
      type: object
      properties:
        type:
          type: string
          const: castle-destroyed
        seat:
          type: integer
          minimum: 1
          maximum: 99
        cell:
          type: string
          pattern: "^[a-i][1-9]$"
          examples:
          - e2
        text:
          type: string
      required:
      - type
      - seat
      - cell
      - text
      examples:
      - type: castle-destroyed
        seat: 1
        cell: e2
        text: Seat 1's castle on e2 falls.
    AdjacentLandsKind:
      type: string
      enum:
      - castle
      - peasant
      - warrior
      - priest
    AdjacentLandsPieceConvertedEvent:
      type: object
      properties:
        type:
          type: string
          const: piece-converted
        seat:
          type: integer
          minimum: 1
          maximum: 99
          description: The new owner.
        piece:
          $ref: "#/components/schemas/AdjacentLandsKind"
        cell:
          type: string
          pattern: "^[a-i][1-9]$"
          examples:
          - e2
        text:
          type: string
      required:
      - type
      - seat
      - piece
      - cell
      - text
      examples:
      - type: piece-converted
        seat: 1
        piece: castle
        cell: e2
        text: The castle on e2 goes over to seat 1.
    AdjacentLandsPieceKilledEvent:
      type: object
      properties:
        type:
          type: string
          const: piece-killed
        seat:
          type: integer
          minimum: 1
          maximum: 99
        piece:
          $ref: "#/components/schemas/AdjacentLandsKind"
        cell:
          type: string
          pattern: "^[a-i][1-9]$"
          examples:
          - e2
        text:
          type: string
      required:
      - type
      - seat
      - piece
      - cell
      - text
      examples:
      - type: piece-killed
        seat: 1
        piece: castle
        cell: e2
        text: Seat 1's castle on e2 is cut down.
    AdjacentLandsPieceMovedEvent:
      type: object
      properties:
        type:
          type: string
          const: piece-moved
        seat:
          type: integer
          minimum: 1
          maximum: 99
        piece:
          $ref: "#/components/schemas/AdjacentLandsKind"
        from:
          type: string
          pattern: "^[a-i][1-9]$"
          examples:
          - e2
        to:
          type: string
          pattern: "^[a-i][1-9]$"
          examples:
          - e2
        text:
          type: string
      required:
      - type
      - seat
      - piece
      - from
      - to
      - text
      examples:
      - type: piece-moved
        seat: 1
        piece: castle
        from: e2
        to: e2
        text: A castle walks from e2 to e2.
    AdjacentLandsPiecePlacedEvent:
      type: object
      properties:
        type:
          type: string
          const: piece-placed
        seat:
          type: integer
          minimum: 1
          maximum: 99
        piece:
          $ref: "#/components/schemas/AdjacentLandsKind"
        cell:
          type: string
          pattern: "^[a-i][1-9]$"
          examples:
          - e2
        text:
          type: string
      required:
      - type
      - seat
      - piece
      - cell
      - text
      examples:
      - type: piece-placed
        seat: 1
        piece: castle
        cell: e2
        text: A castle is called up on e2.
    AdjacentLandsTurnEndedEvent:
      type: object
      properties:
        type:
          type: string
          const: turn-ended
        seat:
          type: integer
          minimum: 1
          maximum: 99
        text:
          type: string
      required:
      - type
      - seat
      - text
      examples:
      - type: turn-ended
        seat: 1
        text: Seat 1's turn ends.
    AdjacentLandsTurnPassedEvent:
      type: object
      properties:
        type:
          type: string
          const: turn-passed
        seat:
          type: integer
          minimum: 1
          maximum: 99
        text:
          type: string
      required:
      - type
      - seat
      - text
      examples:
      - type: turn-passed
        seat: 1
        text: "Seat 1 can do nothing, and passes."
    AdjacentLandsEvent:
      oneOf:
      - $ref: "#/components/schemas/AdjacentLandsBoardLaidEvent"
      - $ref: "#/components/schemas/AdjacentLandsCastleDestroyedEvent"
      - $ref: "#/components/schemas/AdjacentLandsPieceConvertedEvent"
      - $ref: "#/components/schemas/AdjacentLandsPieceKilledEvent"
      - $ref: "#/components/schemas/AdjacentLandsPieceMovedEvent"
      - $ref: "#/components/schemas/AdjacentLandsPiecePlacedEvent"
      - $ref: "#/components/schemas/AdjacentLandsTurnEndedEvent"
      - $ref: "#/components/schemas/AdjacentLandsTurnPassedEvent"
      discriminator:
        propertyName: type
        mapping:
          board-laid: "#/components/schemas/AdjacentLandsBoardLaidEvent"
          castle-destroyed: "#/components/schemas/AdjacentLandsCastleDestroyedEvent"
          piece-converted: "#/components/schemas/AdjacentLandsPieceConvertedEvent"
          piece-killed: "#/components/schemas/AdjacentLandsPieceKilledEvent"
          piece-moved: "#/components/schemas/AdjacentLandsPieceMovedEvent"
          piece-placed: "#/components/schemas/AdjacentLandsPiecePlacedEvent"
          turn-ended: "#/components/schemas/AdjacentLandsTurnEndedEvent"
          turn-passed: "#/components/schemas/AdjacentLandsTurnPassedEvent"
      description: The events of Adjacent Lands.
    AdjacentLandsView:
      type: object
      properties:
        rows:
          type: array
          items:
            type: string
          description: "Rows a to i. '.' is empty; C, P, W and R are seat 1's castle,\
            \ peasants, warriors and priests, and lower case is seat 2's."
        toMove:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 99
          - type: "null"
          description: Null once the game has run its course.
        freePeasants:
          type: array
          items:
            type: integer
          description: By seat; below zero in a shortage.
        turnsPlayed:
          type: integer
          description: By both seats together.
        turnLimit:
          type: integer
          description: For each seat.
        lastMove:
          type: array
          items:
            type: string
            pattern: "^[a-i][1-9]$"
            examples:
            - e2
          description: The cells that the last turn changed.
      required:
      - rows
      - freePeasants
      - turnsPlayed
      - turnLimit
      - lastMove
      examples:
      - rows:
        - text
        freePeasants:
        - 1
        turnsPlayed: 1
        turnLimit: 1
        lastMove:
        - e2
    AdjacentLandsVariant:
      type: string
      enum:
      - standard
      - short
    AdjacentLandsBalance:
      type: string
      enum:
      - none
      - compensation
    AdjacentLandsOptions:
      type: object
      properties:
        variant:
          $ref: "#/components/schemas/AdjacentLandsVariant"
          description: "In short, each side starts with six peasants. standard by\
            \ default."
        balance:
          $ref: "#/components/schemas/AdjacentLandsBalance"
          description: "With compensation, seat 2 starts with a peasant for moving\
            \ second. none by default."
        position:
          description: "Nine rows, spaces ignored. '.' is empty; C, P, W and R are\
            \ seat 1's castle, peasants, warriors and priests, and lower case is seat\
            \ 2's."
          anyOf:
          - type: array
            items:
              type: string
          - type: string
        toMove:
          type: integer
          minimum: 1
          maximum: 2
          description: "The seat that begins: 1 by default. With 2, seat 1 has used\
            \ one turn."
        turnLimit:
          type: integer
          minimum: 1
          maximum: 1000
          description: "The turns each after which the match is drawn: 150 by default,\
            \ and 30 in the short variant."
      required: []
      examples:
      - variant: standard
        balance: none
    AdjacentLandsMatch:
      type: object
      properties:
        game:
          type: string
          const: adjacent-lands
        options:
          $ref: "#/components/schemas/AdjacentLandsOptions"
        view:
          anyOf:
          - $ref: "#/components/schemas/AdjacentLandsView"
          - type: "null"
      required:
      - game
      - options
      description: What a match of Adjacent Lands has.
    HeroesOfCodeAttackCommand:
      type: object
      description: The acting squad deals its damage to that enemy squad.
      properties:
        type:
          type: string
          const: attack
        squad:
          type: integer
          minimum: 1
          maximum: 7
      required:
      - type
      - squad
      examples:
      - type: attack
        squad: 1
    HeroesOfCodeBlastCommand:
      type: object
      description: "A mage's skill: deals 150 to every squad of both armies."
      properties:
        type:
          type: string
          const: blast
      required:
      - type
      examples:
      - type: blast
    HeroesOfCodeHealCommand:
      type: object
      description: "A cleric's skill: that squad of yours regains 30% of the full\
        \ health of its living units."
      properties:
        type:
          type: string
          const: heal
        squad:
          type: integer
          minimum: 1
          maximum: 7
      required:
      - type
      - squad
      examples:
      - type: heal
        squad: 1
    HeroesOfCodeMoveArmyCommand:
      type: object
      description: "Walks the quickest route to the cell, until a battle begins."
      properties:
        type:
          type: string
          const: move-army
        cell:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
      required:
      - type
      - cell
      examples:
      - type: move-army
        cell: c4
    HeroesOfCodeStrikeCommand:
      type: object
      description: "An archer's skill: deals 50, and half of the health that it has\
        \ removed in this battle, to that enemy squad."
      properties:
        type:
          type: string
          const: strike
        squad:
          type: integer
          minimum: 1
          maximum: 7
      required:
      - type
      - squad
      examples:
      - type: strike
        squad: 1
    HeroesOfCodeCommand:
      oneOf:
      - $ref: "#/components/schemas/HeroesOfCodeAttackCommand"
      - $ref: "#/components/schemas/HeroesOfCodeBlastCommand"
      - $ref: "#/components/schemas/HeroesOfCodeHealCommand"
      - $ref: "#/components/schemas/HeroesOfCodeMoveArmyCommand"
      - $ref: "#/components/schemas/HeroesOfCodeStrikeCommand"
      discriminator:
        propertyName: type
        mapping:
          attack: "#/components/schemas/HeroesOfCodeAttackCommand"
          blast: "#/components/schemas/HeroesOfCodeBlastCommand"
          heal: "#/components/schemas/HeroesOfCodeHealCommand"
          move-army: "#/components/schemas/HeroesOfCodeMoveArmyCommand"
          strike: "#/components/schemas/HeroesOfCodeStrikeCommand"
      description: The commands of Heroes of Code.
    HeroesOfCodeArmyMovedEvent:
      type: object
      properties:
        type:
          type: string
          const: army-moved
        route:
          type: array
          items:
            type: string
            pattern: "^[a-z][1-9][0-9]?$"
            examples:
            - c4
          description: The cells entered.
        time:
          type: integer
        text:
          type: string
      required:
      - type
      - route
      - time
      - text
      examples:
      - type: army-moved
        route:
        - c4
        time: 1
        text: "The army marches to c4, in 1 time."
    HeroesOfCodeBattleBeganEvent:
      type: object
      properties:
        type:
          type: string
          const: battle-began
        enemy:
          type: integer
        cell:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        army:
          type: array
          items:
            type: object
            properties:
              unit:
                type: string
                enum:
                - goblin
                - skeleton
                - wolf
                - ogre
                - knight
                - archer
                - cleric
                - mage
              unitHealth:
                type: integer
              unitAttack:
                type: integer
              health:
                type: integer
            required:
            - unit
            - unitHealth
            - unitAttack
            - health
        text:
          type: string
      required:
      - type
      - enemy
      - cell
      - army
      - text
      examples:
      - type: battle-began
        enemy: 1
        cell: c4
        army:
        - unit: goblin
          unitHealth: 1
          unitAttack: 1
          health: 1
        text: "Battle is joined with army 1 on c4: 1 goblin."
    HeroesOfCodeBattleWonEvent:
      type: object
      properties:
        type:
          type: string
          const: battle-won
        enemy:
          type: integer
        army:
          type: array
          items:
            type: object
            properties:
              unit:
                type: string
                enum:
                - goblin
                - skeleton
                - wolf
                - ogre
                - knight
                - archer
                - cleric
                - mage
              unitHealth:
                type: integer
              unitAttack:
                type: integer
              health:
                type: integer
            required:
            - unit
            - unitHealth
            - unitAttack
            - health
          description: "The survivors, renumbered and rested."
        text:
          type: string
      required:
      - type
      - enemy
      - army
      - text
      examples:
      - type: battle-won
        enemy: 1
        army:
        - unit: goblin
          unitHealth: 1
          unitAttack: 1
          health: 1
        text: Army 1 is beaten. You go on with 1 goblin.
    HeroesOfCodeCamp:
      type: object
      properties:
        number:
          type: integer
        cell:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        army:
          type: array
          items:
            type: object
            properties:
              unit:
                type: string
                enum:
                - goblin
                - skeleton
                - wolf
                - ogre
                - knight
                - archer
                - cleric
                - mage
              unitHealth:
                type: integer
              unitAttack:
                type: integer
              health:
                type: integer
            required:
            - unit
            - unitHealth
            - unitAttack
            - health
      required:
      - number
      - cell
      - army
    HeroesOfCodeScoring:
      type: object
      properties:
        unitsAtStart:
          type: integer
        perUnitLost:
          type: integer
      required:
      - unitsAtStart
      - perUnitLost
    HeroesOfCodeCampaignBeganEvent:
      type: object
      properties:
        type:
          type: string
          const: campaign-began
        map:
          type: array
          items:
            type: string
        start:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        army:
          type: array
          items:
            type: object
            properties:
              unit:
                type: string
                enum:
                - goblin
                - skeleton
                - wolf
                - ogre
                - knight
                - archer
                - cleric
                - mage
              unitHealth:
                type: integer
              unitAttack:
                type: integer
              health:
                type: integer
            required:
            - unit
            - unitHealth
            - unitAttack
            - health
        enemies:
          type: array
          items:
            $ref: "#/components/schemas/HeroesOfCodeCamp"
        commandLimit:
          type: integer
        scoring:
          $ref: "#/components/schemas/HeroesOfCodeScoring"
          description: Absent under the first revision of the rules.
        text:
          type: string
      required:
      - type
      - map
      - start
      - army
      - enemies
      - commandLimit
      - text
      examples:
      - type: campaign-began
        map:
        - text
        start: c4
        army:
        - unit: goblin
          unitHealth: 1
          unitAttack: 1
          health: 1
        enemies:
        - number: 1
          cell: c4
          army:
          - unit: goblin
            unitHealth: 1
            unitAttack: 1
            health: 1
        commandLimit: 1
        text: An army of 1 goblin sets out from c4 against one other.
    HeroesOfCodeSide:
      type: string
      enum:
      - player
      - enemy
    HeroesOfCodeUnit:
      type: string
      enum:
      - goblin
      - skeleton
      - wolf
      - ogre
      - knight
      - archer
      - cleric
      - mage
    HeroesOfCodeSkill:
      type: string
      enum:
      - strike
      - heal
      - blast
    HeroesOfCodeSquadActedEvent:
      type: object
      properties:
        type:
          type: string
          const: squad-acted
        side:
          $ref: "#/components/schemas/HeroesOfCodeSide"
        squad:
          type: integer
          minimum: 1
          maximum: 7
        unit:
          $ref: "#/components/schemas/HeroesOfCodeUnit"
        skill:
          $ref: "#/components/schemas/HeroesOfCodeSkill"
          description: Absent for a plain attack.
        text:
          type: string
      required:
      - type
      - side
      - squad
      - unit
      - text
      examples:
      - type: squad-acted
        side: player
        squad: 1
        unit: goblin
        skill: strike
        text: Your squad 1 (goblin) uses strike.
    HeroesOfCodeSquadDamagedEvent:
      type: object
      properties:
        type:
          type: string
          const: squad-damaged
        side:
          $ref: "#/components/schemas/HeroesOfCodeSide"
        squad:
          type: integer
          minimum: 1
          maximum: 7
        unit:
          $ref: "#/components/schemas/HeroesOfCodeUnit"
        damage:
          type: integer
          description: The health that it lost.
        health:
          type: integer
        count:
          type: integer
        text:
          type: string
      required:
      - type
      - side
      - squad
      - unit
      - damage
      - health
      - count
      - text
      examples:
      - type: squad-damaged
        side: player
        squad: 1
        unit: goblin
        damage: 1
        health: 1
        count: 1
        text: "Your squad 1 (goblin) loses 1 health, and has 1 unit left."
    HeroesOfCodeSquadHealedEvent:
      type: object
      properties:
        type:
          type: string
          const: squad-healed
        squad:
          type: integer
          minimum: 1
          maximum: 7
        unit:
          $ref: "#/components/schemas/HeroesOfCodeUnit"
        regained:
          type: integer
        health:
          type: integer
        count:
          type: integer
        text:
          type: string
      required:
      - type
      - squad
      - unit
      - regained
      - health
      - count
      - text
      examples:
      - type: squad-healed
        squad: 1
        unit: goblin
        regained: 1
        health: 1
        count: 1
        text: "Your squad 1 (goblin) regains 1 health, and has 1 unit."
    HeroesOfCodeEvent:
      oneOf:
      - $ref: "#/components/schemas/HeroesOfCodeArmyMovedEvent"
      - $ref: "#/components/schemas/HeroesOfCodeBattleBeganEvent"
      - $ref: "#/components/schemas/HeroesOfCodeBattleWonEvent"
      - $ref: "#/components/schemas/HeroesOfCodeCampaignBeganEvent"
      - $ref: "#/components/schemas/HeroesOfCodeSquadActedEvent"
      - $ref: "#/components/schemas/HeroesOfCodeSquadDamagedEvent"
      - $ref: "#/components/schemas/HeroesOfCodeSquadHealedEvent"
      discriminator:
        propertyName: type
        mapping:
          army-moved: "#/components/schemas/HeroesOfCodeArmyMovedEvent"
          battle-began: "#/components/schemas/HeroesOfCodeBattleBeganEvent"
          battle-won: "#/components/schemas/HeroesOfCodeBattleWonEvent"
          campaign-began: "#/components/schemas/HeroesOfCodeCampaignBeganEvent"
          squad-acted: "#/components/schemas/HeroesOfCodeSquadActedEvent"
          squad-damaged: "#/components/schemas/HeroesOfCodeSquadDamagedEvent"
          squad-healed: "#/components/schemas/HeroesOfCodeSquadHealedEvent"
      description: The events of Heroes of Code.
    HeroesOfCodeMode:
      type: string
      enum:
      - map
      - battle
    HeroesOfCodeSquadView:
      type: object
      properties:
        unit:
          $ref: "#/components/schemas/HeroesOfCodeUnit"
        count:
          type: integer
        health:
          type: integer
        damage:
          type: integer
        skill:
          $ref: "#/components/schemas/HeroesOfCodeSkill"
          description: Present while the squad can use it.
      required:
      - unit
      - count
      - health
      - damage
    HeroesOfCodeEnemyView:
      type: object
      properties:
        number:
          type: integer
        cell:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        army:
          type: array
          items:
            $ref: "#/components/schemas/HeroesOfCodeSquadView"
      required:
      - number
      - cell
      - army
    HeroesOfCodeBattleView:
      type: object
      properties:
        number:
          type: integer
          description: Of the enemy's army.
        enemy:
          type: array
          items:
            $ref: "#/components/schemas/HeroesOfCodeSquadView"
        actingSquad:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 7
          - type: "null"
          description: Null once the army is destroyed.
      required:
      - number
      - enemy
    HeroesOfCodeView:
      type: object
      properties:
        mode:
          $ref: "#/components/schemas/HeroesOfCodeMode"
        map:
          type: array
          items:
            type: string
          description: "'.' grass, = road, ~ swamp, # impassable, @ where the army\
            \ started, 1 to 9 the enemies that stand."
        position:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        travelTime:
          type: integer
          description: Of all marches so far.
        army:
          type: array
          items:
            $ref: "#/components/schemas/HeroesOfCodeSquadView"
        enemies:
          type: array
          items:
            $ref: "#/components/schemas/HeroesOfCodeEnemyView"
          description: "Those that still stand, as they were before any battle."
        battle:
          anyOf:
          - $ref: "#/components/schemas/HeroesOfCodeBattleView"
          - type: "null"
        route:
          type: array
          items:
            type: string
            pattern: "^[a-z][1-9][0-9]?$"
            examples:
            - c4
          description: The cells entered on the last march.
        commandsLeft:
          type: integer
        score:
          type: integer
          description: So far; the lowest is the best. Absent under the first revision
            of the rules.
      required:
      - mode
      - map
      - position
      - travelTime
      - army
      - enemies
      - route
      - commandsLeft
      examples:
      - mode: map
        map:
        - text
        position: c4
        travelTime: 1
        army:
        - unit: goblin
          count: 1
          health: 1
          damage: 1
          skill: strike
        enemies:
        - number: 1
          cell: c4
          army:
          - unit: goblin
            count: 1
            health: 1
            damage: 1
            skill: strike
        route:
        - c4
        commandsLeft: 1
    HeroesOfCodeScenario:
      type: string
      enum:
      - meadow
      - valley
      - citadel
    HeroesOfCodeOptions:
      type: object
      properties:
        scenario:
          $ref: "#/components/schemas/HeroesOfCodeScenario"
          description: valley by default; meadow is easier and citadel harder.
        army:
          type: array
          items:
            type: object
            properties:
              unit:
                type: string
                enum:
                - goblin
                - skeleton
                - wolf
                - ogre
                - knight
                - archer
                - cleric
                - mage
              count:
                type: integer
                minimum: 1
                maximum: 100000
            required:
            - unit
            - count
          minItems: 1
          maxItems: 7
          description: Replaces the scenario's starting army.
        map:
          description: "Replaces the scenario's map: '.' grass, = road, ~ swamp, #\
            \ impassable, @ the start, 1 to 9 enemies. 26 by 26 at most."
          anyOf:
          - type: array
            items:
              type: string
          - type: string
        enemies:
          type: array
          items:
            type: array
            items:
              type: object
              properties:
                unit:
                  type: string
                  enum:
                  - goblin
                  - skeleton
                  - wolf
                  - ogre
                  - knight
                  - archer
                  - cleric
                  - mage
                count:
                  type: integer
                  minimum: 1
                  maximum: 100000
              required:
              - unit
              - count
            minItems: 1
            maxItems: 7
          minItems: 1
          maxItems: 9
          description: The enemy armies; the first stands on 1. Required with a map.
      required: []
      examples:
      - scenario: meadow
    HeroesOfCodeMatch:
      type: object
      properties:
        game:
          type: string
          const: heroes-of-code
        options:
          $ref: "#/components/schemas/HeroesOfCodeOptions"
        view:
          anyOf:
          - $ref: "#/components/schemas/HeroesOfCodeView"
          - type: "null"
      required:
      - game
      - options
      description: What a match of Heroes of Code has.
    NecromancersKind:
      type: string
      enum:
      - warrior
      - knight
      - archer
    NecromancersApproachCommand:
      type: object
      description: "Another way to write a move: as far toward the cell as the necromancer\
        \ can get. It is refused while an enemy is near."
      properties:
        type:
          type: string
          const: approach
        kind:
          $ref: "#/components/schemas/NecromancersKind"
        cell:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
      required:
      - type
      - kind
      - cell
      examples:
      - type: approach
        kind: warrior
        cell: c4
    NecromancersBuildCommand:
      type: object
      description: "For 60 metal, builds a pillar on an empty cell beside one of your\
        \ pillars or necromancers."
      properties:
        type:
          type: string
          const: build
        kind:
          $ref: "#/components/schemas/NecromancersKind"
        cell:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
      required:
      - type
      - kind
      - cell
      examples:
      - type: build
        kind: warrior
        cell: c4
    NecromancersEndTurnCommand:
      type: object
      description: Ends the turn without moving.
      properties:
        type:
          type: string
          const: end-turn
      required:
      - type
      examples:
      - type: end-turn
    NecromancersMoveCommand:
      type: object
      description: "Moves a necromancer up to 2 cells on each axis, collects any pile\
        \ there, and ends the turn."
      properties:
        type:
          type: string
          const: move
        kind:
          $ref: "#/components/schemas/NecromancersKind"
        cell:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
      required:
      - type
      - kind
      - cell
      examples:
      - type: move
        kind: warrior
        cell: c4
    NecromancersRaiseCommand:
      type: object
      description: "For 30 bones, raises a necromancer on an empty cell beside its\
        \ pillar."
      properties:
        type:
          type: string
          const: raise
        kind:
          $ref: "#/components/schemas/NecromancersKind"
        cell:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
      required:
      - type
      - kind
      - cell
      examples:
      - type: raise
        kind: warrior
        cell: c4
    NecromancersStrengthenCommand:
      type: object
      description: "Spends bones, in tens, on a necromancer whose pillar stands. Each\
        \ bone adds 10 power."
      properties:
        type:
          type: string
          const: strengthen
        kind:
          $ref: "#/components/schemas/NecromancersKind"
        bones:
          type: integer
      required:
      - type
      - kind
      - bones
      examples:
      - type: strengthen
        kind: warrior
        bones: 1
    NecromancersCommand:
      oneOf:
      - $ref: "#/components/schemas/NecromancersApproachCommand"
      - $ref: "#/components/schemas/NecromancersBuildCommand"
      - $ref: "#/components/schemas/NecromancersEndTurnCommand"
      - $ref: "#/components/schemas/NecromancersMoveCommand"
      - $ref: "#/components/schemas/NecromancersRaiseCommand"
      - $ref: "#/components/schemas/NecromancersStrengthenCommand"
      discriminator:
        propertyName: type
        mapping:
          approach: "#/components/schemas/NecromancersApproachCommand"
          build: "#/components/schemas/NecromancersBuildCommand"
          end-turn: "#/components/schemas/NecromancersEndTurnCommand"
          move: "#/components/schemas/NecromancersMoveCommand"
          raise: "#/components/schemas/NecromancersRaiseCommand"
          strengthen: "#/components/schemas/NecromancersStrengthenCommand"
      description: The commands of Necromancers.
    NecromancersPillar:
      type: object
      properties:
        seat:
          type: integer
          minimum: 1
          maximum: 99
        kind:
          $ref: "#/components/schemas/NecromancersKind"
        cell:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        health:
          type: integer
      required:
      - seat
      - kind
      - cell
      - health
    NecromancersNecromancer:
      type: object
      properties:
        seat:
          type: integer
          minimum: 1
          maximum: 99
        kind:
          $ref: "#/components/schemas/NecromancersKind"
        cell:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        power:
          type: integer
      required:
      - seat
      - kind
      - cell
      - power
    NecromancersResource:
      type: string
      enum:
      - metal
      - bones
    NecromancersPile:
      type: object
      properties:
        cell:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        resource:
          $ref: "#/components/schemas/NecromancersResource"
        amount:
          type: integer
          minimum: 1
          maximum: 100
      required:
      - cell
      - resource
      - amount
    NecromancersStock:
      type: object
      properties:
        metal:
          type: integer
        bones:
          type: integer
      required:
      - metal
      - bones
    NecromancersLand:
      type: object
      properties:
        pillars:
          type: array
          items:
            $ref: "#/components/schemas/NecromancersPillar"
        necromancers:
          type: array
          items:
            $ref: "#/components/schemas/NecromancersNecromancer"
        piles:
          type: array
          items:
            $ref: "#/components/schemas/NecromancersPile"
        stocks:
          type: array
          items:
            $ref: "#/components/schemas/NecromancersStock"
      required:
      - pillars
      - necromancers
      - piles
      - stocks
    NecromancersLandLaidEvent:
      type: object
      properties:
        type:
          type: string
          const: land-laid
        land:
          $ref: "#/components/schemas/NecromancersLand"
        turnLimit:
          type: integer
        text:
          type: string
      required:
      - type
      - land
      - turnLimit
      - text
      examples:
      - type: land-laid
        land:
          pillars:
          - seat: 1
            kind: warrior
            cell: c4
            health: 1
          necromancers:
          - seat: 1
            kind: warrior
            cell: c4
            power: 1
          piles:
          - cell: c4
            resource: metal
            amount: 1
          stocks:
          - metal: 1
            bones: 1
        turnLimit: 1
        text: "The land is laid out, with 1 pile to gather."
    NecromancersNecromancerMovedEvent:
      type: object
      properties:
        type:
          type: string
          const: necromancer-moved
        seat:
          type: integer
          minimum: 1
          maximum: 99
        kind:
          $ref: "#/components/schemas/NecromancersKind"
        from:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        to:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        text:
          type: string
      required:
      - type
      - seat
      - kind
      - from
      - to
      - text
      examples:
      - type: necromancer-moved
        seat: 1
        kind: warrior
        from: c4
        to: c4
        text: Seat 1's warrior moves from c4 to c4.
    NecromancersNecromancerRaisedEvent:
      type: object
      properties:
        type:
          type: string
          const: necromancer-raised
        seat:
          type: integer
          minimum: 1
          maximum: 99
        kind:
          $ref: "#/components/schemas/NecromancersKind"
        cell:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        power:
          type: integer
        bones:
          type: integer
        text:
          type: string
      required:
      - type
      - seat
      - kind
      - cell
      - power
      - bones
      - text
      examples:
      - type: necromancer-raised
        seat: 1
        kind: warrior
        cell: c4
        power: 1
        bones: 1
        text: Seat 1's warrior rises on c4.
    NecromancersNecromancerStrengthenedEvent:
      type: object
      properties:
        type:
          type: string
          const: necromancer-strengthened
        seat:
          type: integer
          minimum: 1
          maximum: 99
        kind:
          $ref: "#/components/schemas/NecromancersKind"
        bones:
          type: integer
        power:
          type: integer
          description: Afterwards.
        text:
          type: string
      required:
      - type
      - seat
      - kind
      - bones
      - power
      - text
      examples:
      - type: necromancer-strengthened
        seat: 1
        kind: warrior
        bones: 1
        power: 1
        text: "Seat 1 spends 1 bones, and their warrior has 1 power."
    NecromancersWound:
      type: object
      properties:
        seat:
          type: integer
          minimum: 1
          maximum: 99
        kind:
          $ref: "#/components/schemas/NecromancersKind"
        cell:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        damage:
          type: integer
        left:
          type: integer
          description: Its health or power afterwards. At 0 it is removed.
      required:
      - seat
      - kind
      - cell
      - damage
      - left
    NecromancersFoughtEvent:
      type: object
      properties:
        type:
          type: string
          const: necromancers-fought
        attacker:
          $ref: "#/components/schemas/NecromancersWound"
        defender:
          $ref: "#/components/schemas/NecromancersWound"
        text:
          type: string
      required:
      - type
      - attacker
      - defender
      - text
      examples:
      - type: necromancers-fought
        attacker:
          seat: 1
          kind: warrior
          cell: c4
          damage: 1
          left: 1
        defender:
          seat: 1
          kind: warrior
          cell: c4
          damage: 1
          left: 1
        text: "Seat 1's warrior attacks the warrior on c4, which loses 1 and has 1\
          \ left; the attacker loses 1 and has 1 left."
    NecromancersPileCollectedEvent:
      type: object
      properties:
        type:
          type: string
          const: pile-collected
        seat:
          type: integer
          minimum: 1
          maximum: 99
        cell:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        resource:
          $ref: "#/components/schemas/NecromancersResource"
        amount:
          type: integer
        text:
          type: string
      required:
      - type
      - seat
      - cell
      - resource
      - amount
      - text
      examples:
      - type: pile-collected
        seat: 1
        cell: c4
        resource: metal
        amount: 1
        text: Seat 1 collects 1 metal from c4.
    NecromancersPillarBuiltEvent:
      type: object
      properties:
        type:
          type: string
          const: pillar-built
        seat:
          type: integer
          minimum: 1
          maximum: 99
        kind:
          $ref: "#/components/schemas/NecromancersKind"
        cell:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        health:
          type: integer
        metal:
          type: integer
        text:
          type: string
      required:
      - type
      - seat
      - kind
      - cell
      - health
      - metal
      - text
      examples:
      - type: pillar-built
        seat: 1
        kind: warrior
        cell: c4
        health: 1
        metal: 1
        text: Seat 1 builds a sword pillar on c4.
    NecromancersPillarStruckEvent:
      type: object
      properties:
        type:
          type: string
          const: pillar-struck
        attacker:
          $ref: "#/components/schemas/NecromancersKind"
        pillar:
          $ref: "#/components/schemas/NecromancersWound"
        text:
          type: string
      required:
      - type
      - attacker
      - pillar
      - text
      examples:
      - type: pillar-struck
        attacker: warrior
        pillar:
          seat: 1
          kind: warrior
          cell: c4
          damage: 1
          left: 1
        text: "The warrior strikes seat 1's sword pillar on c4, which loses 1 and\
          \ has 1 left."
    NecromancersTurnEndedEvent:
      type: object
      properties:
        type:
          type: string
          const: turn-ended
        seat:
          type: integer
          minimum: 1
          maximum: 99
        text:
          type: string
      required:
      - type
      - seat
      - text
      examples:
      - type: turn-ended
        seat: 1
        text: Seat 1's turn ends.
    NecromancersEvent:
      oneOf:
      - $ref: "#/components/schemas/NecromancersLandLaidEvent"
      - $ref: "#/components/schemas/NecromancersNecromancerMovedEvent"
      - $ref: "#/components/schemas/NecromancersNecromancerRaisedEvent"
      - $ref: "#/components/schemas/NecromancersNecromancerStrengthenedEvent"
      - $ref: "#/components/schemas/NecromancersFoughtEvent"
      - $ref: "#/components/schemas/NecromancersPileCollectedEvent"
      - $ref: "#/components/schemas/NecromancersPillarBuiltEvent"
      - $ref: "#/components/schemas/NecromancersPillarStruckEvent"
      - $ref: "#/components/schemas/NecromancersTurnEndedEvent"
      discriminator:
        propertyName: type
        mapping:
          land-laid: "#/components/schemas/NecromancersLandLaidEvent"
          necromancer-moved: "#/components/schemas/NecromancersNecromancerMovedEvent"
          necromancer-raised: "#/components/schemas/NecromancersNecromancerRaisedEvent"
          necromancer-strengthened: "#/components/schemas/NecromancersNecromancerStrengthenedEvent"
          necromancers-fought: "#/components/schemas/NecromancersFoughtEvent"
          pile-collected: "#/components/schemas/NecromancersPileCollectedEvent"
          pillar-built: "#/components/schemas/NecromancersPillarBuiltEvent"
          pillar-struck: "#/components/schemas/NecromancersPillarStruckEvent"
          turn-ended: "#/components/schemas/NecromancersTurnEndedEvent"
      description: The events of Necromancers.
    NecromancersView:
      type: object
      properties:
        pillars:
          type: array
          items:
            $ref: "#/components/schemas/NecromancersPillar"
        necromancers:
          type: array
          items:
            $ref: "#/components/schemas/NecromancersNecromancer"
        piles:
          type: array
          items:
            $ref: "#/components/schemas/NecromancersPile"
        stocks:
          type: array
          items:
            $ref: "#/components/schemas/NecromancersStock"
          description: By seat.
        toMove:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 99
          - type: "null"
          description: Null once the game has run its course.
        scores:
          type: array
          items:
            type: integer
          description: "By seat: pillar health and necromancer power together."
        turnsPlayed:
          type: integer
          description: By both seats together.
        turnLimit:
          type: integer
          description: For each seat.
      required:
      - pillars
      - necromancers
      - piles
      - stocks
      - scores
      - turnsPlayed
      - turnLimit
      examples:
      - pillars:
        - seat: 1
          kind: warrior
          cell: c4
          health: 1
        necromancers:
        - seat: 1
          kind: warrior
          cell: c4
          power: 1
        piles:
        - cell: c4
          resource: metal
          amount: 1
        stocks:
        - metal: 1
          bones: 1
        scores:
        - 1
        turnsPlayed: 1
        turnLimit: 1
    NecromancersVariant:
      type: string
      enum:
      - standard
      - short
    NecromancersPillarPlan:
      type: object
      properties:
        seat:
          type: integer
          minimum: 1
          maximum: 99
        kind:
          $ref: "#/components/schemas/NecromancersKind"
        cell:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        health:
          type: integer
          minimum: 1
          maximum: 100000
          description: "1,000 by default."
      required:
      - seat
      - kind
      - cell
    NecromancersNecromancerPlan:
      type: object
      properties:
        seat:
          type: integer
          minimum: 1
          maximum: 99
        kind:
          $ref: "#/components/schemas/NecromancersKind"
        cell:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        power:
          type: integer
          minimum: 1
          maximum: 100000
          description: 300 by default.
      required:
      - seat
      - kind
      - cell
    NecromancersHoard:
      type: object
      properties:
        metal:
          type: integer
          minimum: 0
          maximum: 1000
        bones:
          type: integer
          minimum: 0
          maximum: 1000
      required: []
    NecromancersScene:
      type: object
      properties:
        pillars:
          type: array
          items:
            $ref: "#/components/schemas/NecromancersPillarPlan"
          minItems: 2
          maxItems: 6
          description: One at least for each seat.
        necromancers:
          type: array
          items:
            $ref: "#/components/schemas/NecromancersNecromancerPlan"
          minItems: 0
          maxItems: 6
        piles:
          type: array
          items:
            $ref: "#/components/schemas/NecromancersPile"
          minItems: 0
          maxItems: 100
        stocks:
          type: array
          items:
            $ref: "#/components/schemas/NecromancersHoard"
          minItems: 2
          maxItems: 2
          description: By seat.
      required:
      - pillars
    NecromancersOptions:
      type: object
      properties:
        variant:
          $ref: "#/components/schemas/NecromancersVariant"
          description: short has fewer and richer piles. standard by default.
        setup:
          $ref: "#/components/schemas/NecromancersScene"
          description: Replaces the standard set-up.
        turnLimit:
          type: integer
          minimum: 1
          maximum: 1000
          description: "The turns each after which the scores decide: 150 by default,\
            \ and 30 in the short variant."
      required: []
      examples:
      - variant: standard
    NecromancersMatch:
      type: object
      properties:
        game:
          type: string
          const: necromancers
        options:
          $ref: "#/components/schemas/NecromancersOptions"
        view:
          anyOf:
          - $ref: "#/components/schemas/NecromancersView"
          - type: "null"
      required:
      - game
      - options
      description: What a match of Necromancers has.
    TeaWarsCard:
      type: string
      enum:
      - canteen
      - portal
      - drying-shed
      - teahouse
      - bunkhouse
      - library
      - watchtower
      - well
      - picker
      - taster
      - foreman
      - merchant
      - guard
      - theft
      - denunciation
      - audit
      - arson
      - headhunt
      - blight
      - pickpocket
      - nephew
      - siesta
      - migration
      - drought
      - tax
      - wildfire
      - strike
      - rats
      - frost
      - fair-weather
      - idol-of-plenty
      - idol-of-wisdom
      - idol-of-growth
      - idol-of-calm
    TeaWarsBuildCommand:
      type: object
      description: Pays for a building from your hand. It works from your next turn
        on.
      properties:
        type:
          type: string
          const: build
        card:
          $ref: "#/components/schemas/TeaWarsCard"
        replace:
          $ref: "#/components/schemas/TeaWarsCard"
          description: "With four buildings, the one to discard."
      required:
      - type
      - card
      examples:
      - type: build
        card: canteen
        replace: canteen
    TeaWarsEstate:
      type: string
      enum:
      - assam
      - ceylon
      - yunnan
      - darjeeling
    TeaWarsChooseEstateCommand:
      type: object
      description: Takes a board that nobody has.
      properties:
        type:
          type: string
          const: choose-estate
        estate:
          $ref: "#/components/schemas/TeaWarsEstate"
      required:
      - type
      - estate
      examples:
      - type: choose-estate
        estate: assam
    TeaWarsEndTurnCommand:
      type: object
      description: Ends the turn.
      properties:
        type:
          type: string
          const: end-turn
      required:
      - type
      examples:
      - type: end-turn
    TeaWarsFireCommand:
      type: object
      description: Discards a worker of yours. It counts as playing a worker card.
      properties:
        type:
          type: string
          const: fire
        card:
          $ref: "#/components/schemas/TeaWarsCard"
      required:
      - type
      - card
      examples:
      - type: fire
        card: canteen
    TeaWarsHireCommand:
      type: object
      description: "Pays for a worker from your hand, onto a free worker field."
      properties:
        type:
          type: string
          const: hire
        card:
          $ref: "#/components/schemas/TeaWarsCard"
      required:
      - type
      - card
      examples:
      - type: hire
        card: canteen
    TeaWarsTrack:
      type: string
      enum:
      - owner
      - plantation
      - shop
    TeaWarsIdolCommand:
      type: object
      description: "Uses an idol. It is free, and outside the limit of cards."
      properties:
        type:
          type: string
          const: idol
        card:
          $ref: "#/components/schemas/TeaWarsCard"
        track:
          $ref: "#/components/schemas/TeaWarsTrack"
          description: For the idol of growth.
      required:
      - type
      - card
      examples:
      - type: idol
        card: canteen
        track: owner
    TeaWarsPortalCommand:
      type: object
      description: "Once a turn, with a working portal: discards that card to draw\
        \ 2."
      properties:
        type:
          type: string
          const: portal
        card:
          $ref: "#/components/schemas/TeaWarsCard"
      required:
      - type
      - card
      examples:
      - type: portal
        card: canteen
    TeaWarsTrickCommand:
      type: object
      description: Plays a trick on another planter.
      properties:
        type:
          type: string
          const: trick
        card:
          $ref: "#/components/schemas/TeaWarsCard"
        seat:
          type: integer
          minimum: 1
          maximum: 99
        target:
          $ref: "#/components/schemas/TeaWarsCard"
          description: "For arson a building, and for headhunt a worker."
      required:
      - type
      - card
      - seat
      examples:
      - type: trick
        card: canteen
        seat: 1
        target: canteen
    TeaWarsUpgradeCommand:
      type: object
      description: "Once a turn, pays for the next level of a track."
      properties:
        type:
          type: string
          const: upgrade
        track:
          $ref: "#/components/schemas/TeaWarsTrack"
      required:
      - type
      - track
      examples:
      - type: upgrade
        track: owner
    TeaWarsCommand:
      oneOf:
      - $ref: "#/components/schemas/TeaWarsBuildCommand"
      - $ref: "#/components/schemas/TeaWarsChooseEstateCommand"
      - $ref: "#/components/schemas/TeaWarsEndTurnCommand"
      - $ref: "#/components/schemas/TeaWarsFireCommand"
      - $ref: "#/components/schemas/TeaWarsHireCommand"
      - $ref: "#/components/schemas/TeaWarsIdolCommand"
      - $ref: "#/components/schemas/TeaWarsPortalCommand"
      - $ref: "#/components/schemas/TeaWarsTrickCommand"
      - $ref: "#/components/schemas/TeaWarsUpgradeCommand"
      discriminator:
        propertyName: type
        mapping:
          build: "#/components/schemas/TeaWarsBuildCommand"
          choose-estate: "#/components/schemas/TeaWarsChooseEstateCommand"
          end-turn: "#/components/schemas/TeaWarsEndTurnCommand"
          fire: "#/components/schemas/TeaWarsFireCommand"
          hire: "#/components/schemas/TeaWarsHireCommand"
          idol: "#/components/schemas/TeaWarsIdolCommand"
          portal: "#/components/schemas/TeaWarsPortalCommand"
          trick: "#/components/schemas/TeaWarsTrickCommand"
          upgrade: "#/components/schemas/TeaWarsUpgradeCommand"
      description: The commands of Tea Wars.
    TeaWarsCardLostEvent:
      type: object
      properties:
        type:
          type: string
          const: card-lost
        seat:
          type: integer
          minimum: 1
          maximum: 99
        card:
          $ref: "#/components/schemas/TeaWarsCard"
        text:
          type: string
      required:
      - type
      - seat
      - card
      - text
      examples:
      - type: card-lost
        seat: 1
        card: canteen
        text: Seat 1 loses their canteen.
    TeaWarsCardPlacedEvent:
      type: object
      properties:
        type:
          type: string
          const: card-placed
        seat:
          type: integer
          minimum: 1
          maximum: 99
        card:
          $ref: "#/components/schemas/TeaWarsCard"
        cost:
          type: integer
        text:
          type: string
      required:
      - type
      - seat
      - card
      - cost
      - text
      examples:
      - type: card-placed
        seat: 1
        card: canteen
        cost: 1
        text: Seat 1 builds a canteen for 1 gold.
    TeaWarsCardStolenEvent:
      type: object
      properties:
        type:
          type: string
          const: card-stolen
        seat:
          type: integer
          minimum: 1
          maximum: 99
        from:
          type: integer
          minimum: 1
          maximum: 99
        card:
          $ref: "#/components/schemas/TeaWarsCard"
          description: Shown to those two seats alone.
        text:
          type: string
      required:
      - type
      - seat
      - from
      - text
      examples:
      - type: card-stolen
        seat: 1
        from: 1
        card: canteen
        text: Seat 1 takes canteen from the hand of seat 1.
    TeaWarsCardsDiscardedEvent:
      type: object
      properties:
        type:
          type: string
          const: cards-discarded
        seat:
          type: integer
          minimum: 1
          maximum: 99
        cards:
          type: array
          items:
            $ref: "#/components/schemas/TeaWarsCard"
        text:
          type: string
      required:
      - type
      - seat
      - cards
      - text
      examples:
      - type: cards-discarded
        seat: 1
        cards:
        - canteen
        text: Seat 1 discards canteen.
    TeaWarsCardsDrawnEvent:
      type: object
      properties:
        type:
          type: string
          const: cards-drawn
        seat:
          type: integer
          minimum: 1
          maximum: 99
        count:
          type: integer
        cards:
          type: array
          items:
            $ref: "#/components/schemas/TeaWarsCard"
          description: Shown to that seat alone.
        text:
          type: string
      required:
      - type
      - seat
      - count
      - text
      examples:
      - type: cards-drawn
        seat: 1
        count: 1
        text: Seat 1 draws 1 card.
    TeaWarsDeckRefilledEvent:
      type: object
      properties:
        type:
          type: string
          const: deck-refilled
        text:
          type: string
      required:
      - type
      - text
      examples:
      - type: deck-refilled
        text: The discards become the new deck.
    TeaWarsIncome:
      type: object
      properties:
        source:
          type: string
          description: "A card, plantation or shop."
        gold:
          type: integer
      required:
      - source
      - gold
    TeaWarsEstatePaidEvent:
      type: object
      properties:
        type:
          type: string
          const: estate-paid
        seat:
          type: integer
          minimum: 1
          maximum: 99
        gold:
          type: integer
        sources:
          type: array
          items:
            $ref: "#/components/schemas/TeaWarsIncome"
        text:
          type: string
      required:
      - type
      - seat
      - gold
      - sources
      - text
      examples:
      - type: estate-paid
        seat: 1
        gold: 1
        sources:
        - source: text
          gold: 1
        text: "Seat 1 earns 1 gold: 1 from the text."
    TeaWarsEstateTakenEvent:
      type: object
      properties:
        type:
          type: string
          const: estate-taken
        seat:
          type: integer
          minimum: 1
          maximum: 99
        estate:
          $ref: "#/components/schemas/TeaWarsEstate"
        gold:
          type: integer
        buildings:
          type: array
          items:
            $ref: "#/components/schemas/TeaWarsCard"
        workers:
          type: array
          items:
            $ref: "#/components/schemas/TeaWarsCard"
        text:
          type: string
      required:
      - type
      - seat
      - estate
      - gold
      - buildings
      - workers
      - text
      examples:
      - type: estate-taken
        seat: 1
        estate: assam
        gold: 1
        buildings:
        - canteen
        workers:
        - canteen
        text: "Seat 1 takes assam, with 1 gold, canteen and canteen."
    TeaWarsEventRevealedEvent:
      type: object
      properties:
        type:
          type: string
          const: event-revealed
        seat:
          type: integer
          minimum: 1
          maximum: 99
        card:
          $ref: "#/components/schemas/TeaWarsCard"
        text:
          type: string
      required:
      - type
      - seat
      - card
      - text
      examples:
      - type: event-revealed
        seat: 1
        card: canteen
        text: Seat 1 reveals canteen.
    TeaWarsEventsRanOutEvent:
      type: object
      properties:
        type:
          type: string
          const: events-ran-out
        seat:
          type: integer
          minimum: 1
          maximum: 99
        text:
          type: string
      required:
      - type
      - seat
      - text
      examples:
      - type: events-ran-out
        seat: 1
        text: Seat 1 has no event left to reveal.
    TeaWarsEventsStackedEvent:
      type: object
      properties:
        type:
          type: string
          const: events-stacked
        count:
          type: integer
        cards:
          type: array
          items:
            $ref: "#/components/schemas/TeaWarsCard"
          description: Shown to nobody.
        text:
          type: string
      required:
      - type
      - count
      - text
      examples:
      - type: events-stacked
        count: 1
        text: The event deck is stacked with 1 card.
    TeaWarsGoldChangedEvent:
      type: object
      properties:
        type:
          type: string
          const: gold-changed
        seat:
          type: integer
          minimum: 1
          maximum: 99
        change:
          type: integer
        gold:
          type: integer
          description: Afterwards.
        cause:
          $ref: "#/components/schemas/TeaWarsCard"
        text:
          type: string
      required:
      - type
      - seat
      - change
      - gold
      - cause
      - text
      examples:
      - type: gold-changed
        seat: 1
        change: 1
        gold: 1
        cause: canteen
        text: "Seat 1 gains 1 gold by canteen, and has 1."
    TeaWarsHandsDealtEvent:
      type: object
      properties:
        type:
          type: string
          const: hands-dealt
        text:
          type: string
      required:
      - type
      - text
      examples:
      - type: hands-dealt
        text: The hands are dealt.
    TeaWarsIdolUsedEvent:
      type: object
      properties:
        type:
          type: string
          const: idol-used
        seat:
          type: integer
          minimum: 1
          maximum: 99
        card:
          $ref: "#/components/schemas/TeaWarsCard"
        text:
          type: string
      required:
      - type
      - seat
      - card
      - text
      examples:
      - type: idol-used
        seat: 1
        card: canteen
        text: Seat 1 uses the canteen.
    TeaWarsLevelChangedEvent:
      type: object
      properties:
        type:
          type: string
          const: level-changed
        seat:
          type: integer
          minimum: 1
          maximum: 99
        track:
          $ref: "#/components/schemas/TeaWarsTrack"
        level:
          type: integer
        text:
          type: string
      required:
      - type
      - seat
      - track
      - level
      - text
      examples:
      - type: level-changed
        seat: 1
        track: owner
        level: 1
        text: The owner of seat 1 is now at level 1.
    TeaWarsPlagueAvertedEvent:
      type: object
      properties:
        type:
          type: string
          const: plague-averted
        seat:
          type: integer
          minimum: 1
          maximum: 99
        plague:
          $ref: "#/components/schemas/TeaWarsCard"
        by:
          $ref: "#/components/schemas/TeaWarsCard"
        text:
          type: string
      required:
      - type
      - seat
      - plague
      - by
      - text
      examples:
      - type: plague-averted
        seat: 1
        plague: canteen
        by: canteen
        text: "Thanks to the canteen, canteen has no effect."
    TeaWarsPlagueStruckEvent:
      type: object
      properties:
        type:
          type: string
          const: plague-struck
        seat:
          type: integer
          minimum: 1
          maximum: 99
        plague:
          $ref: "#/components/schemas/TeaWarsCard"
        text:
          type: string
      required:
      - type
      - seat
      - plague
      - text
      examples:
      - type: plague-struck
        seat: 1
        plague: canteen
        text: Canteen takes effect on seat 1. Siesta has no effect. Pays 1 gold a
          turn with two workers.
    TeaWarsPlanterFellEvent:
      type: object
      properties:
        type:
          type: string
          const: planter-fell
        seat:
          type: integer
          minimum: 1
          maximum: 99
        ruined:
          type: boolean
          description: Whether a trick did it.
        text:
          type: string
      required:
      - type
      - seat
      - ruined
      - text
      examples:
      - type: planter-fell
        seat: 1
        ruined: false
        text: "Seat 1 has run out of gold, so their next turn has no event."
    TeaWarsPlayOpenedEvent:
      type: object
      properties:
        type:
          type: string
          const: play-opened
        seat:
          type: integer
          minimum: 1
          maximum: 99
        portalReady:
          type: boolean
        text:
          type: string
      required:
      - type
      - seat
      - portalReady
      - text
      examples:
      - type: play-opened
        seat: 1
        portalReady: false
        text: Seat 1 is to play.
    TeaWarsPortalUsedEvent:
      type: object
      properties:
        type:
          type: string
          const: portal-used
        seat:
          type: integer
          minimum: 1
          maximum: 99
        text:
          type: string
      required:
      - type
      - seat
      - text
      examples:
      - type: portal-used
        seat: 1
        text: Seat 1 uses their portal.
    TeaWarsTrickPlayedEvent:
      type: object
      properties:
        type:
          type: string
          const: trick-played
        seat:
          type: integer
          minimum: 1
          maximum: 99
        card:
          $ref: "#/components/schemas/TeaWarsCard"
        victim:
          type: integer
          minimum: 1
          maximum: 99
        cost:
          type: integer
        stays:
          type: boolean
          description: "Whether the card lies on the victim's estate, and not in the\
            \ discards."
        text:
          type: string
      required:
      - type
      - seat
      - card
      - victim
      - cost
      - stays
      - text
      examples:
      - type: trick-played
        seat: 1
        card: canteen
        victim: 1
        cost: 1
        stays: false
        text: "Seat 1 plays canteen on seat 1, for 1 gold."
    TeaWarsTurnBeganEvent:
      type: object
      properties:
        type:
          type: string
          const: turn-began
        seat:
          type: integer
          minimum: 1
          maximum: 99
        revealsEvent:
          type: boolean
        text:
          type: string
      required:
      - type
      - seat
      - revealsEvent
      - text
      examples:
      - type: turn-began
        seat: 1
        revealsEvent: false
        text: "Seat 1's turn begins, without an event."
    TeaWarsTurnEndedEvent:
      type: object
      properties:
        type:
          type: string
          const: turn-ended
        seat:
          type: integer
          minimum: 1
          maximum: 99
        next:
          type: integer
          minimum: 1
          maximum: 99
        text:
          type: string
      required:
      - type
      - seat
      - next
      - text
      examples:
      - type: turn-ended
        seat: 1
        next: 1
        text: Seat 1's turn ends.
    TeaWarsUpgradeBoughtEvent:
      type: object
      properties:
        type:
          type: string
          const: upgrade-bought
        seat:
          type: integer
          minimum: 1
          maximum: 99
        track:
          $ref: "#/components/schemas/TeaWarsTrack"
        level:
          type: integer
        cost:
          type: integer
        text:
          type: string
      required:
      - type
      - seat
      - track
      - level
      - cost
      - text
      examples:
      - type: upgrade-bought
        seat: 1
        track: owner
        level: 1
        cost: 1
        text: "Seat 1 upgrades their owner to level 1, for 1 gold."
    TeaWarsFigures:
      type: object
      properties:
        boardGold:
          type: array
          items:
            type: integer
        seatGold:
          type: array
          items:
            type: integer
        endsTurns:
          type: boolean
      required:
      - boardGold
      - seatGold
      - endsTurns
    TeaWarsValleyOpenedEvent:
      type: object
      properties:
        type:
          type: string
          const: valley-opened
        seats:
          type: integer
        deck:
          type: array
          items:
            $ref: "#/components/schemas/TeaWarsCard"
        idols:
          type: integer
        plagues:
          type: integer
        figures:
          $ref: "#/components/schemas/TeaWarsFigures"
          description: "Absent: those of the first revision."
        text:
          type: string
      required:
      - type
      - seats
      - deck
      - idols
      - plagues
      - text
      examples:
      - type: valley-opened
        seats: 1
        deck:
        - canteen
        idols: 1
        plagues: 1
        text: 1 planters come to the valley.
    TeaWarsWorkerFiredEvent:
      type: object
      properties:
        type:
          type: string
          const: worker-fired
        seat:
          type: integer
          minimum: 1
          maximum: 99
        card:
          $ref: "#/components/schemas/TeaWarsCard"
        text:
          type: string
      required:
      - type
      - seat
      - card
      - text
      examples:
      - type: worker-fired
        seat: 1
        card: canteen
        text: Seat 1 fires their canteen.
    TeaWarsWorkerMovedEvent:
      type: object
      properties:
        type:
          type: string
          const: worker-moved
        card:
          $ref: "#/components/schemas/TeaWarsCard"
        from:
          type: integer
          minimum: 1
          maximum: 99
        to:
          type: integer
          minimum: 1
          maximum: 99
        text:
          type: string
      required:
      - type
      - card
      - from
      - to
      - text
      examples:
      - type: worker-moved
        card: canteen
        from: 1
        to: 1
        text: The canteen of seat 1 goes over to seat 1.
    TeaWarsEvent:
      oneOf:
      - $ref: "#/components/schemas/TeaWarsCardLostEvent"
      - $ref: "#/components/schemas/TeaWarsCardPlacedEvent"
      - $ref: "#/components/schemas/TeaWarsCardStolenEvent"
      - $ref: "#/components/schemas/TeaWarsCardsDiscardedEvent"
      - $ref: "#/components/schemas/TeaWarsCardsDrawnEvent"
      - $ref: "#/components/schemas/TeaWarsDeckRefilledEvent"
      - $ref: "#/components/schemas/TeaWarsEstatePaidEvent"
      - $ref: "#/components/schemas/TeaWarsEstateTakenEvent"
      - $ref: "#/components/schemas/TeaWarsEventRevealedEvent"
      - $ref: "#/components/schemas/TeaWarsEventsRanOutEvent"
      - $ref: "#/components/schemas/TeaWarsEventsStackedEvent"
      - $ref: "#/components/schemas/TeaWarsGoldChangedEvent"
      - $ref: "#/components/schemas/TeaWarsHandsDealtEvent"
      - $ref: "#/components/schemas/TeaWarsIdolUsedEvent"
      - $ref: "#/components/schemas/TeaWarsLevelChangedEvent"
      - $ref: "#/components/schemas/TeaWarsPlagueAvertedEvent"
      - $ref: "#/components/schemas/TeaWarsPlagueStruckEvent"
      - $ref: "#/components/schemas/TeaWarsPlanterFellEvent"
      - $ref: "#/components/schemas/TeaWarsPlayOpenedEvent"
      - $ref: "#/components/schemas/TeaWarsPortalUsedEvent"
      - $ref: "#/components/schemas/TeaWarsTrickPlayedEvent"
      - $ref: "#/components/schemas/TeaWarsTurnBeganEvent"
      - $ref: "#/components/schemas/TeaWarsTurnEndedEvent"
      - $ref: "#/components/schemas/TeaWarsUpgradeBoughtEvent"
      - $ref: "#/components/schemas/TeaWarsValleyOpenedEvent"
      - $ref: "#/components/schemas/TeaWarsWorkerFiredEvent"
      - $ref: "#/components/schemas/TeaWarsWorkerMovedEvent"
      discriminator:
        propertyName: type
        mapping:
          card-lost: "#/components/schemas/TeaWarsCardLostEvent"
          card-placed: "#/components/schemas/TeaWarsCardPlacedEvent"
          card-stolen: "#/components/schemas/TeaWarsCardStolenEvent"
          cards-discarded: "#/components/schemas/TeaWarsCardsDiscardedEvent"
          cards-drawn: "#/components/schemas/TeaWarsCardsDrawnEvent"
          deck-refilled: "#/components/schemas/TeaWarsDeckRefilledEvent"
          estate-paid: "#/components/schemas/TeaWarsEstatePaidEvent"
          estate-taken: "#/components/schemas/TeaWarsEstateTakenEvent"
          event-revealed: "#/components/schemas/TeaWarsEventRevealedEvent"
          events-ran-out: "#/components/schemas/TeaWarsEventsRanOutEvent"
          events-stacked: "#/components/schemas/TeaWarsEventsStackedEvent"
          gold-changed: "#/components/schemas/TeaWarsGoldChangedEvent"
          hands-dealt: "#/components/schemas/TeaWarsHandsDealtEvent"
          idol-used: "#/components/schemas/TeaWarsIdolUsedEvent"
          level-changed: "#/components/schemas/TeaWarsLevelChangedEvent"
          plague-averted: "#/components/schemas/TeaWarsPlagueAvertedEvent"
          plague-struck: "#/components/schemas/TeaWarsPlagueStruckEvent"
          planter-fell: "#/components/schemas/TeaWarsPlanterFellEvent"
          play-opened: "#/components/schemas/TeaWarsPlayOpenedEvent"
          portal-used: "#/components/schemas/TeaWarsPortalUsedEvent"
          trick-played: "#/components/schemas/TeaWarsTrickPlayedEvent"
          turn-began: "#/components/schemas/TeaWarsTurnBeganEvent"
          turn-ended: "#/components/schemas/TeaWarsTurnEndedEvent"
          upgrade-bought: "#/components/schemas/TeaWarsUpgradeBoughtEvent"
          valley-opened: "#/components/schemas/TeaWarsValleyOpenedEvent"
          worker-fired: "#/components/schemas/TeaWarsWorkerFiredEvent"
          worker-moved: "#/components/schemas/TeaWarsWorkerMovedEvent"
      description: The events of Tea Wars.
    TeaWarsPlanterView:
      type: object
      properties:
        estate:
          anyOf:
          - $ref: "#/components/schemas/TeaWarsEstate"
          - type: "null"
          description: Null until it is chosen.
        gold:
          type: integer
        plantation:
          type: integer
        owner:
          type: integer
        shop:
          type: integer
        buildings:
          type: array
          items:
            $ref: "#/components/schemas/TeaWarsCard"
          description: Oldest first.
        workers:
          type: array
          items:
            $ref: "#/components/schemas/TeaWarsCard"
          description: Oldest first.
        ruined:
          type: boolean
        handSize:
          type: integer
        hand:
          type: array
          items:
            $ref: "#/components/schemas/TeaWarsCard"
          description: On the viewer's own alone.
        event:
          anyOf:
          - $ref: "#/components/schemas/TeaWarsCard"
          - type: "null"
          description: The one revealed in their latest turn.
        calm:
          type: integer
          description: How many plagues will pass without effect.
      required:
      - gold
      - plantation
      - owner
      - shop
      - buildings
      - workers
      - ruined
      - handSize
      - calm
    TeaWarsKind:
      type: string
      enum:
      - building
      - worker
      - trick
      - plague
      - idol
    TeaWarsView:
      type: object
      properties:
        toMove:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 99
          - type: "null"
          description: Null once the game has run its course.
        eventsLeft:
          type: integer
        discards:
          type: array
          items:
            $ref: "#/components/schemas/TeaWarsCard"
        planters:
          type: array
          items:
            $ref: "#/components/schemas/TeaWarsPlanterView"
          description: By seat.
        revealedEvents:
          type: array
          items:
            $ref: "#/components/schemas/TeaWarsCard"
          description: Oldest first.
        played:
          type: array
          items:
            $ref: "#/components/schemas/TeaWarsKind"
          description: The colours played in this turn.
        upgraded:
          type: boolean
          description: Whether this turn's upgrade has been bought.
      required:
      - eventsLeft
      - discards
      - planters
      - revealedEvents
      - played
      - upgraded
      examples:
      - eventsLeft: 1
        discards:
        - canteen
        planters:
        - gold: 1
          plantation: 1
          owner: 1
          shop: 1
          buildings:
          - canteen
          workers:
          - canteen
          ruined: false
          handSize: 1
          calm: 1
        revealedEvents:
        - canteen
        played:
        - building
        upgraded: false
    TeaWarsPace:
      type: string
      enum:
      - usual
      - postal
    TeaWarsHolding:
      type: object
      properties:
        estate:
          $ref: "#/components/schemas/TeaWarsEstate"
        gold:
          type: integer
          minimum: 0
          maximum: 1000
          description: The board's starting gold by default.
        hand:
          type: array
          items:
            $ref: "#/components/schemas/TeaWarsCard"
          minItems: 0
          maxItems: 20
          description: Five random cards by default. Hidden while the match runs.
        buildings:
          type: array
          items:
            $ref: "#/components/schemas/TeaWarsCard"
          minItems: 0
          maxItems: 4
          description: Oldest first.
        workers:
          type: array
          items:
            $ref: "#/components/schemas/TeaWarsCard"
          minItems: 0
          maxItems: 2
          description: Oldest first.
      required:
      - estate
    TeaWarsScene:
      type: object
      properties:
        planters:
          type: array
          items:
            $ref: "#/components/schemas/TeaWarsHolding"
          minItems: 2
          maxItems: 4
          description: One for each seat.
        events:
          type: array
          items:
            $ref: "#/components/schemas/TeaWarsCard"
          minItems: 0
          maxItems: 100
          description: "The whole event deck, top first. Hidden while the match runs."
      required:
      - planters
    TeaWarsOptions:
      type: object
      properties:
        pace:
          $ref: "#/components/schemas/TeaWarsPace"
          description: "postal has fewer events, and ends a turn in which nothing\
            \ is left to play. usual by default."
        setup:
          $ref: "#/components/schemas/TeaWarsScene"
          description: Skips the choice of boards.
      required: []
      examples:
      - pace: usual
    TeaWarsMatch:
      type: object
      properties:
        game:
          type: string
          const: tea-wars
        options:
          $ref: "#/components/schemas/TeaWarsOptions"
        view:
          anyOf:
          - $ref: "#/components/schemas/TeaWarsView"
          - type: "null"
      required:
      - game
      - options
      description: What a match of Tea Wars has.
    WarriorsVsCreepsAskCommand:
      type: object
      description: "Has the round wait for your own answer, which costs the team a\
        \ day."
      properties:
        type:
          type: string
          const: ask
        slot:
          type: integer
          minimum: 1
          maximum: 6
          description: "Only for this slot's card. Absent: for every question of the\
            \ round."
      required:
      - type
      examples:
      - type: ask
    WarriorsVsCreepsDetonateCommand:
      type: object
      description: Blows up the fuel tank in that slot to cancel a hit.
      properties:
        type:
          type: string
          const: detonate
        slot:
          type: integer
          minimum: 1
          maximum: 6
      required:
      - type
      - slot
      examples:
      - type: detonate
        slot: 1
    WarriorsVsCreepsCard:
      type: string
      enum:
      - blaze
      - fuel-tank
      - flamespitter
      - skewer
      - scythe
      - ripsaw
      - speed
      - cyclotron
      - chain-lightning
      - omnistomp
      - memory-core
      - aimbot
    WarriorsVsCreepsDiscardCommand:
      type: object
      description: Discards a card with no effect.
      properties:
        type:
          type: string
          const: discard
        card:
          $ref: "#/components/schemas/WarriorsVsCreepsCard"
      required:
      - type
      - card
      examples:
      - type: discard
        card: blaze
    WarriorsVsCreepsDraftPickCommand:
      type: object
      description: Takes a card from the offer.
      properties:
        type:
          type: string
          const: draft-pick
        card:
          $ref: "#/components/schemas/WarriorsVsCreepsCard"
      required:
      - type
      - card
      examples:
      - type: draft-pick
        card: blaze
    WarriorsVsCreepsDraftRankCommand:
      type: object
      description: "At the postal pace, ranks cards of the offer, best first. Those\
        \ beyond what the draft needs are left out."
      properties:
        type:
          type: string
          const: draft-rank
        cards:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsCard"
          minItems: 1
          maxItems: 13
      required:
      - type
      - cards
      examples:
      - type: draft-rank
        cards:
        - blaze
    WarriorsVsCreepsFacing:
      type: string
      enum:
      - north
      - east
      - south
      - west
    WarriorsVsCreepsOrderDirectionCommand:
      type: object
      description: "The facing that the slot's turn card takes, or the way that its\
        \ omnistomp goes."
      properties:
        type:
          type: string
          const: order-direction
        slot:
          type: integer
          minimum: 1
          maximum: 6
        direction:
          $ref: "#/components/schemas/WarriorsVsCreepsFacing"
      required:
      - type
      - slot
      - direction
      examples:
      - type: order-direction
        slot: 1
        direction: north
    WarriorsVsCreepsOrderRepairCommand:
      type: object
      description: The slot that the repair pad is to mend first.
      properties:
        type:
          type: string
          const: order-repair
        slot:
          type: integer
          minimum: 1
          maximum: 6
      required:
      - type
      - slot
      examples:
      - type: order-repair
        slot: 1
    WarriorsVsCreepsOrderStepsCommand:
      type: object
      description: How far the slot's speed card moves.
      properties:
        type:
          type: string
          const: order-steps
        slot:
          type: integer
          minimum: 1
          maximum: 6
        steps:
          type: integer
          minimum: 1
          maximum: 6
      required:
      - type
      - slot
      - steps
      examples:
      - type: order-steps
        slot: 1
        steps: 1
    WarriorsVsCreepsTankUse:
      type: string
      enum:
      - detonate
      - keep
    WarriorsVsCreepsOrderTankCommand:
      type: object
      description: Whether a fuel tank is blown up to cancel a hit.
      properties:
        type:
          type: string
          const: order-tank
        use:
          $ref: "#/components/schemas/WarriorsVsCreepsTankUse"
      required:
      - type
      - use
      examples:
      - type: order-tank
        use: detonate
    WarriorsVsCreepsOrderTargetCommand:
      type: object
      description: A creep that the slot's card is to hit. A card that hits several
        takes several orders.
      properties:
        type:
          type: string
          const: order-target
        slot:
          type: integer
          minimum: 1
          maximum: 6
        cell:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
      required:
      - type
      - slot
      - cell
      examples:
      - type: order-target
        slot: 1
        cell: c4
    WarriorsVsCreepsLoad:
      type: string
      enum:
      - nothing
      - bomb
      - warrior-1
      - warrior-2
      - warrior-3
      - warrior-4
    WarriorsVsCreepsOrderTowCommand:
      type: object
      description: What the slot's move card tows.
      properties:
        type:
          type: string
          const: order-tow
        slot:
          type: integer
          minimum: 1
          maximum: 6
        load:
          $ref: "#/components/schemas/WarriorsVsCreepsLoad"
      required:
      - type
      - slot
      - load
      examples:
      - type: order-tow
        slot: 1
        load: nothing
    WarriorsVsCreepsProgramSlotCommand:
      type: object
      description: Puts a card on an undamaged slot. The same element stacks; another
        discards the stack.
      properties:
        type:
          type: string
          const: program-slot
        card:
          $ref: "#/components/schemas/WarriorsVsCreepsCard"
        slot:
          type: integer
          minimum: 1
          maximum: 6
      required:
      - type
      - card
      - slot
      examples:
      - type: program-slot
        card: blaze
        slot: 1
    WarriorsVsCreepsReadyCommand:
      type: object
      description: "At the postal pace, ends your programming once your hand is empty."
      properties:
        type:
          type: string
          const: ready
      required:
      - type
      examples:
      - type: ready
    WarriorsVsCreepsRepairCommand:
      type: object
      description: Chooses the slot that the repair pad mends.
      properties:
        type:
          type: string
          const: repair
        slot:
          type: integer
          minimum: 1
          maximum: 6
      required:
      - type
      - slot
      examples:
      - type: repair
        slot: 1
    WarriorsVsCreepsSchematic:
      type: string
      enum:
      - flare
      - firestorm
      - patch
      - overhaul
      - stun
      - blackout
      - reboot
      - overclock
    WarriorsVsCreepsSchematicCommand:
      type: object
      description: "Uses an unlocked schematic, while your hand is not yet empty."
      properties:
        type:
          type: string
          const: schematic
        name:
          $ref: "#/components/schemas/WarriorsVsCreepsSchematic"
      required:
      - type
      - name
      examples:
      - type: schematic
        name: flare
    WarriorsVsCreepsScrapRepairCommand:
      type: object
      description: Discards a fire or metal card to remove a slot's damage.
      properties:
        type:
          type: string
          const: scrap-repair
        card:
          $ref: "#/components/schemas/WarriorsVsCreepsCard"
        slot:
          type: integer
          minimum: 1
          maximum: 6
      required:
      - type
      - card
      - slot
      examples:
      - type: scrap-repair
        card: blaze
        slot: 1
    WarriorsVsCreepsScrapSwapCommand:
      type: object
      description: Discards an electric or computer card to swap two undamaged slots.
      properties:
        type:
          type: string
          const: scrap-swap
        card:
          $ref: "#/components/schemas/WarriorsVsCreepsCard"
        slot:
          type: integer
          minimum: 1
          maximum: 6
        other:
          type: integer
          minimum: 1
          maximum: 6
      required:
      - type
      - card
      - slot
      - other
      examples:
      - type: scrap-swap
        card: blaze
        slot: 1
        other: 1
    WarriorsVsCreepsTakeHitCommand:
      type: object
      description: "Keeps the fuel tank, and draws a damage card."
      properties:
        type:
          type: string
          const: take-hit
      required:
      - type
      examples:
      - type: take-hit
    WarriorsVsCreepsTargetCommand:
      type: object
      description: "Chooses all the creeps that a card hits; for lightning, in the\
        \ order of the chain."
      properties:
        type:
          type: string
          const: target
        cells:
          type: array
          items:
            type: string
            pattern: "^[a-z][1-9][0-9]?$"
            examples:
            - c4
          minItems: 1
          maxItems: 6
      required:
      - type
      - cells
      examples:
      - type: target
        cells:
        - c4
    WarriorsVsCreepsTurnCommand:
      type: object
      description: Chooses the facing for a turn card.
      properties:
        type:
          type: string
          const: turn
        facing:
          $ref: "#/components/schemas/WarriorsVsCreepsFacing"
      required:
      - type
      - facing
      examples:
      - type: turn
        facing: north
    WarriorsVsCreepsWalkCommand:
      type: object
      description: Chooses how to carry out a move card.
      properties:
        type:
          type: string
          const: walk
        direction:
          $ref: "#/components/schemas/WarriorsVsCreepsFacing"
        steps:
          type: integer
          minimum: 1
          maximum: 6
        tow:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          description: The cell of the warrior or bomb to tow.
          examples:
          - c4
      required:
      - type
      - direction
      - steps
      examples:
      - type: walk
        direction: north
        steps: 1
    WarriorsVsCreepsCommand:
      oneOf:
      - $ref: "#/components/schemas/WarriorsVsCreepsAskCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsDetonateCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsDiscardCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsDraftPickCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsDraftRankCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsOrderDirectionCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsOrderRepairCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsOrderStepsCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsOrderTankCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsOrderTargetCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsOrderTowCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsProgramSlotCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsReadyCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsRepairCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsSchematicCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsScrapRepairCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsScrapSwapCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsTakeHitCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsTargetCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsTurnCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsWalkCommand"
      discriminator:
        propertyName: type
        mapping:
          ask: "#/components/schemas/WarriorsVsCreepsAskCommand"
          detonate: "#/components/schemas/WarriorsVsCreepsDetonateCommand"
          discard: "#/components/schemas/WarriorsVsCreepsDiscardCommand"
          draft-pick: "#/components/schemas/WarriorsVsCreepsDraftPickCommand"
          draft-rank: "#/components/schemas/WarriorsVsCreepsDraftRankCommand"
          order-direction: "#/components/schemas/WarriorsVsCreepsOrderDirectionCommand"
          order-repair: "#/components/schemas/WarriorsVsCreepsOrderRepairCommand"
          order-steps: "#/components/schemas/WarriorsVsCreepsOrderStepsCommand"
          order-tank: "#/components/schemas/WarriorsVsCreepsOrderTankCommand"
          order-target: "#/components/schemas/WarriorsVsCreepsOrderTargetCommand"
          order-tow: "#/components/schemas/WarriorsVsCreepsOrderTowCommand"
          program-slot: "#/components/schemas/WarriorsVsCreepsProgramSlotCommand"
          ready: "#/components/schemas/WarriorsVsCreepsReadyCommand"
          repair: "#/components/schemas/WarriorsVsCreepsRepairCommand"
          schematic: "#/components/schemas/WarriorsVsCreepsSchematicCommand"
          scrap-repair: "#/components/schemas/WarriorsVsCreepsScrapRepairCommand"
          scrap-swap: "#/components/schemas/WarriorsVsCreepsScrapSwapCommand"
          take-hit: "#/components/schemas/WarriorsVsCreepsTakeHitCommand"
          target: "#/components/schemas/WarriorsVsCreepsTargetCommand"
          turn: "#/components/schemas/WarriorsVsCreepsTurnCommand"
          walk: "#/components/schemas/WarriorsVsCreepsWalkCommand"
      description: The commands of Warriors vs Creeps.
    WarriorsVsCreepsBlowStruckEvent:
      type: object
      properties:
        type:
          type: string
          const: blow-struck
        seat:
          type: integer
          minimum: 1
          maximum: 99
        weapon:
          type: string
          description: "A card, a schematic or overdrive."
        cells:
          type: array
          items:
            type: string
            pattern: "^[a-z][1-9][0-9]?$"
            examples:
            - c4
          description: All that it covers.
        killed:
          type: array
          items:
            type: string
            pattern: "^[a-z][1-9][0-9]?$"
            examples:
            - c4
        text:
          type: string
      required:
      - type
      - seat
      - weapon
      - cells
      - killed
      - text
      examples:
      - type: blow-struck
        seat: 1
        weapon: text
        cells:
        - c4
        killed:
        - c4
        text: The text of seat 1's warrior kills the creep on c4.
    WarriorsVsCreepsBombDamagedEvent:
      type: object
      properties:
        type:
          type: string
          const: bomb-damaged
        health:
          type: integer
          description: What is left.
        text:
          type: string
      required:
      - type
      - health
      - text
      examples:
      - type: bomb-damaged
        health: 1
        text: The bomb's health falls to 1.
    WarriorsVsCreepsMotion:
      type: string
      enum:
      - stepped
      - pushed
      - towed
    WarriorsVsCreepsBombMovedEvent:
      type: object
      properties:
        type:
          type: string
          const: bomb-moved
        from:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        to:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        motion:
          $ref: "#/components/schemas/WarriorsVsCreepsMotion"
        text:
          type: string
      required:
      - type
      - from
      - to
      - motion
      - text
      examples:
      - type: bomb-moved
        from: c4
        to: c4
        motion: stepped
        text: The bomb is stepped to c4.
    WarriorsVsCreepsBombPatchedEvent:
      type: object
      properties:
        type:
          type: string
          const: bomb-patched
        health:
          type: integer
        text:
          type: string
      required:
      - type
      - health
      - text
      examples:
      - type: bomb-patched
        health: 1
        text: The bomb's health is now 1.
    WarriorsVsCreepsCardDiscardedEvent:
      type: object
      properties:
        type:
          type: string
          const: card-discarded
        seat:
          type: integer
          minimum: 1
          maximum: 99
        card:
          $ref: "#/components/schemas/WarriorsVsCreepsCard"
        text:
          type: string
      required:
      - type
      - seat
      - card
      - text
      examples:
      - type: card-discarded
        seat: 1
        card: blaze
        text: Seat 1 discards blaze.
    WarriorsVsCreepsCardPickedEvent:
      type: object
      properties:
        type:
          type: string
          const: card-picked
        seat:
          type: integer
          minimum: 1
          maximum: 99
        card:
          $ref: "#/components/schemas/WarriorsVsCreepsCard"
        dealt:
          type: boolean
          description: Whether it was dealt because time ran out.
        text:
          type: string
      required:
      - type
      - seat
      - card
      - dealt
      - text
      examples:
      - type: card-picked
        seat: 1
        card: blaze
        dealt: false
        text: Seat 1 takes blaze.
    WarriorsVsCreepsCardProgrammedEvent:
      type: object
      properties:
        type:
          type: string
          const: card-programmed
        seat:
          type: integer
          minimum: 1
          maximum: 99
        card:
          $ref: "#/components/schemas/WarriorsVsCreepsCard"
        slot:
          type: integer
          minimum: 1
          maximum: 6
        stack:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsCard"
          description: "The slot's cards afterwards, bottom first."
        discarded:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsCard"
        text:
          type: string
      required:
      - type
      - seat
      - card
      - slot
      - stack
      - discarded
      - text
      examples:
      - type: card-programmed
        seat: 1
        card: blaze
        slot: 1
        stack:
        - blaze
        discarded:
        - blaze
        text: "Seat 1 programs blaze into slot 1, and loses blaze."
    WarriorsVsCreepsCardsRankedEvent:
      type: object
      properties:
        type:
          type: string
          const: cards-ranked
        seat:
          type: integer
          minimum: 1
          maximum: 99
        cards:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsCard"
          description: "Best first, below those that it has ranked before."
        text:
          type: string
      required:
      - type
      - seat
      - cards
      - text
      examples:
      - type: cards-ranked
        seat: 1
        cards:
        - blaze
        text: Seat 1 ranks blaze.
    WarriorsVsCreepsCardsShownEvent:
      type: object
      properties:
        type:
          type: string
          const: cards-shown
        cards:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsCard"
        text:
          type: string
      required:
      - type
      - cards
      - text
      examples:
      - type: cards-shown
        cards:
        - blaze
        text: The draft shows blaze.
    WarriorsVsCreepsCreepStompedEvent:
      type: object
      properties:
        type:
          type: string
          const: creep-stomped
        cell:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        text:
          type: string
      required:
      - type
      - cell
      - text
      examples:
      - type: creep-stomped
        cell: c4
        text: The creep on c4 is stomped.
    WarriorsVsCreepsHit:
      type: object
      properties:
        creep:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        seat:
          type: integer
          minimum: 1
          maximum: 99
      required:
      - creep
    WarriorsVsCreepsCreepsAttackedEvent:
      type: object
      properties:
        type:
          type: string
          const: creeps-attacked
        hits:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsHit"
          description: In order. One without a seat is at the bomb.
        text:
          type: string
      required:
      - type
      - hits
      - text
      examples:
      - type: creeps-attacked
        hits:
        - creep: c4
        text: "The creeps attack, with 1 hit."
    WarriorsVsCreepsStride:
      type: object
      properties:
        from:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        to:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
      required:
      - from
      - to
    WarriorsVsCreepsCreepsMovedEvent:
      type: object
      properties:
        type:
          type: string
          const: creeps-moved
        moves:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsStride"
          description: In the order in which they were made.
        text:
          type: string
      required:
      - type
      - moves
      - text
      examples:
      - type: creeps-moved
        moves:
        - from: c4
          to: c4
        text: "The creeps close in: c4 to c4."
    WarriorsVsCreepsCreepsSpawnedEvent:
      type: object
      properties:
        type:
          type: string
          const: creeps-spawned
        cells:
          type: array
          items:
            type: string
            pattern: "^[a-z][1-9][0-9]?$"
            examples:
            - c4
        text:
          type: string
      required:
      - type
      - cells
      - text
      examples:
      - type: creeps-spawned
        cells:
        - c4
        text: A creep spawns on c4.
    WarriorsVsCreepsDamageDeckRefilledEvent:
      type: object
      properties:
        type:
          type: string
          const: damage-deck-refilled
        text:
          type: string
      required:
      - type
      - text
      examples:
      - type: damage-deck-refilled
        text: The discarded damage cards become the new damage deck.
    WarriorsVsCreepsDamage:
      type: string
      enum:
      - swap-1-2
      - swap-3-4
      - swap-5-6
      - reverse
      - lurch-forward
      - lurch-back
      - lurch-left
      - lurch-right
      - spin-left
      - spin-right
      - about-face
      - haywire
    WarriorsVsCreepsStep:
      type: string
      enum:
      - turn
      - walk
      - strike
      - scramble
      - cover
    WarriorsVsCreepsDamageDrawnEvent:
      type: object
      properties:
        type:
          type: string
          const: damage-drawn
        seat:
          type: integer
          minimum: 1
          maximum: 99
        damage:
          $ref: "#/components/schemas/WarriorsVsCreepsDamage"
        steps:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsStep"
        text:
          type: string
      required:
      - type
      - seat
      - damage
      - steps
      - text
      examples:
      - type: damage-drawn
        seat: 1
        damage: swap-1-2
        steps:
        - turn
        text: Seat 1's warrior draws swap-1-2.
    WarriorsVsCreepsDeckRefilledEvent:
      type: object
      properties:
        type:
          type: string
          const: deck-refilled
        text:
          type: string
      required:
      - type
      - text
      examples:
      - type: deck-refilled
        text: The discards become the new deck.
    WarriorsVsCreepsDraftClosedEvent:
      type: object
      properties:
        type:
          type: string
          const: draft-closed
        discarded:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsCard"
        text:
          type: string
      required:
      - type
      - discarded
      - text
      examples:
      - type: draft-closed
        discarded:
        - blaze
        text: "The rest of the offer is discarded, and programming begins."
    WarriorsVsCreepsDraftOpenedEvent:
      type: object
      properties:
        type:
          type: string
          const: draft-opened
        pickers:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 99
        text:
          type: string
      required:
      - type
      - pickers
      - text
      examples:
      - type: draft-opened
        pickers:
        - 1
        text: "1 card will be taken, the first by seat 1."
    WarriorsVsCreepsHitIgnoredEvent:
      type: object
      properties:
        type:
          type: string
          const: hit-ignored
        seat:
          type: integer
          minimum: 1
          maximum: 99
        creep:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        text:
          type: string
      required:
      - type
      - seat
      - creep
      - text
      examples:
      - type: hit-ignored
        seat: 1
        creep: c4
        text: "In overdrive, seat 1's warrior ignores the hit from c4."
    WarriorsVsCreepsHitLandedEvent:
      type: object
      properties:
        type:
          type: string
          const: hit-landed
        hit:
          $ref: "#/components/schemas/WarriorsVsCreepsHit"
        text:
          type: string
      required:
      - type
      - hit
      - text
      examples:
      - type: hit-landed
        hit:
          creep: c4
        text: The creep on c4 hits the bomb.
    WarriorsVsCreepsHitLapsedEvent:
      type: object
      properties:
        type:
          type: string
          const: hit-lapsed
        hit:
          $ref: "#/components/schemas/WarriorsVsCreepsHit"
        text:
          type: string
      required:
      - type
      - hit
      - text
      examples:
      - type: hit-lapsed
        hit:
          creep: c4
        text: "No creep on c4 can reach the bomb any more, so that hit lapses."
    WarriorsVsCreepsLineFinishedEvent:
      type: object
      properties:
        type:
          type: string
          const: line-finished
        seat:
          type: integer
          minimum: 1
          maximum: 99
        text:
          type: string
      required:
      - type
      - seat
      - text
      examples:
      - type: line-finished
        seat: 1
        text: Seat 1's warrior has run its line.
    WarriorsVsCreepsLineScrambledEvent:
      type: object
      properties:
        type:
          type: string
          const: line-scrambled
        seat:
          type: integer
          minimum: 1
          maximum: 99
        damage:
          $ref: "#/components/schemas/WarriorsVsCreepsDamage"
        order:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
          description: "For each slot, the one whose contents it gets."
        text:
          type: string
      required:
      - type
      - seat
      - damage
      - order
      - text
      examples:
      - type: line-scrambled
        seat: 1
        damage: swap-1-2
        order:
        - 1
        text: A glitch runs through seat 1's warrior. Slots 1 and 2 change places.
    WarriorsVsCreepsLineStartedEvent:
      type: object
      properties:
        type:
          type: string
          const: line-started
        seat:
          type: integer
          minimum: 1
          maximum: 99
        text:
          type: string
      required:
      - type
      - seat
      - text
      examples:
      - type: line-started
        seat: 1
        text: Seat 1's warrior starts its line.
    WarriorsVsCreepsMilestoneReachedEvent:
      type: object
      properties:
        type:
          type: string
          const: milestone-reached
        kills:
          type: integer
        overdrive:
          type: boolean
        text:
          type: string
      required:
      - type
      - kills
      - overdrive
      - text
      examples:
      - type: milestone-reached
        kills: 1
        overdrive: false
        text: "The team reaches 1 kills: each warrior unlocks a schematic."
    WarriorsVsCreepsPace:
      type: string
      enum:
      - usual
      - postal
    WarriorsVsCreepsMissionFigures:
      type: object
      properties:
        map:
          type: array
          items:
            type: string
        bombHealth:
          type: integer
        lastRound:
          type: integer
        firstSchematicKills:
          type: integer
        secondSchematicKills:
          type: integer
        overdriveKills:
          type: integer
        draftTimer:
          type: string
          format: duration
        pace:
          $ref: "#/components/schemas/WarriorsVsCreepsPace"
        revision:
          type: integer
      required:
      - map
      - bombHealth
      - lastRound
      - firstSchematicKills
      - secondSchematicKills
      - overdriveKills
    WarriorsVsCreepsStack:
      type: object
      properties:
        cards:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsCard"
          description: Bottom first.
        damage:
          anyOf:
          - $ref: "#/components/schemas/WarriorsVsCreepsDamage"
          - type: "null"
          description: The card that covers the slot and runs instead.
        shield:
          type: boolean
      required:
      - cards
      - shield
    WarriorsVsCreepsWarrior:
      type: object
      properties:
        cell:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        facing:
          $ref: "#/components/schemas/WarriorsVsCreepsFacing"
        hand:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsCard"
        line:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsStack"
        used:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsSchematic"
      required:
      - cell
      - facing
      - hand
      - line
      - used
    WarriorsVsCreepsMissionBeganEvent:
      type: object
      properties:
        type:
          type: string
          const: mission-began
        briefing:
          $ref: "#/components/schemas/WarriorsVsCreepsMissionFigures"
        bomb:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        creeps:
          type: array
          items:
            type: string
            pattern: "^[a-z][1-9][0-9]?$"
            examples:
            - c4
        kills:
          type: integer
        warriors:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsWarrior"
        deck:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsCard"
        damageDeck:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsDamage"
        text:
          type: string
      required:
      - type
      - briefing
      - bomb
      - creeps
      - kills
      - warriors
      - deck
      - damageDeck
      - text
      examples:
      - type: mission-began
        briefing:
          map:
          - text
          bombHealth: 1
          lastRound: 1
          firstSchematicKills: 1
          secondSchematicKills: 1
          overdriveKills: 1
          pace: usual
        bomb: c4
        creeps:
        - c4
        kills: 1
        warriors:
        - cell: c4
          facing: north
          hand:
          - blaze
          line:
          - cards:
            - blaze
            shield: false
          used:
          - flare
        deck:
        - blaze
        damageDeck:
        - swap-1-2
        text: "The bomb is on c4, guarded from c4 against 1 creep."
    WarriorsVsCreepsEnding:
      type: string
      enum:
      - delivered
      - exploded
      - too-late
    WarriorsVsCreepsMissionEndedEvent:
      type: object
      properties:
        type:
          type: string
          const: mission-ended
        ending:
          $ref: "#/components/schemas/WarriorsVsCreepsEnding"
        text:
          type: string
      required:
      - type
      - ending
      - text
      examples:
      - type: mission-ended
        ending: delivered
        text: The mission is accomplished.
    WarriorsVsCreepsStandingOrderAsk:
      type: object
      description: "Has the round wait for your own answer, which costs the team a\
        \ day."
      properties:
        type:
          type: string
          const: ask
        slot:
          type: integer
          minimum: 1
          maximum: 6
          description: "Only for this slot's card. Absent: for every question of the\
            \ round."
      required:
      - type
    WarriorsVsCreepsStandingOrderOrderDirection:
      type: object
      description: "The facing that the slot's turn card takes, or the way that its\
        \ omnistomp goes."
      properties:
        type:
          type: string
          const: order-direction
        slot:
          type: integer
          minimum: 1
          maximum: 6
        direction:
          $ref: "#/components/schemas/WarriorsVsCreepsFacing"
      required:
      - type
      - slot
      - direction
    WarriorsVsCreepsStandingOrderOrderRepair:
      type: object
      description: The slot that the repair pad is to mend first.
      properties:
        type:
          type: string
          const: order-repair
        slot:
          type: integer
          minimum: 1
          maximum: 6
      required:
      - type
      - slot
    WarriorsVsCreepsStandingOrderOrderSteps:
      type: object
      description: How far the slot's speed card moves.
      properties:
        type:
          type: string
          const: order-steps
        slot:
          type: integer
          minimum: 1
          maximum: 6
        steps:
          type: integer
          minimum: 1
          maximum: 6
      required:
      - type
      - slot
      - steps
    WarriorsVsCreepsStandingOrderOrderTank:
      type: object
      description: Whether a fuel tank is blown up to cancel a hit.
      properties:
        type:
          type: string
          const: order-tank
        use:
          $ref: "#/components/schemas/WarriorsVsCreepsTankUse"
      required:
      - type
      - use
    WarriorsVsCreepsStandingOrderOrderTarget:
      type: object
      description: A creep that the slot's card is to hit. A card that hits several
        takes several orders.
      properties:
        type:
          type: string
          const: order-target
        slot:
          type: integer
          minimum: 1
          maximum: 6
        cell:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
      required:
      - type
      - slot
      - cell
    WarriorsVsCreepsStandingOrderOrderTow:
      type: object
      description: What the slot's move card tows.
      properties:
        type:
          type: string
          const: order-tow
        slot:
          type: integer
          minimum: 1
          maximum: 6
        load:
          $ref: "#/components/schemas/WarriorsVsCreepsLoad"
      required:
      - type
      - slot
      - load
    WarriorsVsCreepsStandingOrder:
      oneOf:
      - $ref: "#/components/schemas/WarriorsVsCreepsStandingOrderAsk"
      - $ref: "#/components/schemas/WarriorsVsCreepsStandingOrderOrderDirection"
      - $ref: "#/components/schemas/WarriorsVsCreepsStandingOrderOrderRepair"
      - $ref: "#/components/schemas/WarriorsVsCreepsStandingOrderOrderSteps"
      - $ref: "#/components/schemas/WarriorsVsCreepsStandingOrderOrderTank"
      - $ref: "#/components/schemas/WarriorsVsCreepsStandingOrderOrderTarget"
      - $ref: "#/components/schemas/WarriorsVsCreepsStandingOrderOrderTow"
      discriminator:
        propertyName: type
        mapping:
          ask: "#/components/schemas/WarriorsVsCreepsStandingOrderAsk"
          order-direction: "#/components/schemas/WarriorsVsCreepsStandingOrderOrderDirection"
          order-repair: "#/components/schemas/WarriorsVsCreepsStandingOrderOrderRepair"
          order-steps: "#/components/schemas/WarriorsVsCreepsStandingOrderOrderSteps"
          order-tank: "#/components/schemas/WarriorsVsCreepsStandingOrderOrderTank"
          order-target: "#/components/schemas/WarriorsVsCreepsStandingOrderOrderTarget"
          order-tow: "#/components/schemas/WarriorsVsCreepsStandingOrderOrderTow"
    WarriorsVsCreepsOrderGivenEvent:
      type: object
      properties:
        type:
          type: string
          const: order-given
        seat:
          type: integer
          minimum: 1
          maximum: 99
        order:
          $ref: "#/components/schemas/WarriorsVsCreepsStandingOrder"
        text:
          type: string
      required:
      - type
      - seat
      - order
      - text
      examples:
      - type: order-given
        seat: 1
        order:
          type: ask
        text: "Seat 1 leaves an order: ask me every question."
    WarriorsVsCreepsOrderLapsedEvent:
      type: object
      properties:
        type:
          type: string
          const: order-lapsed
        seat:
          type: integer
          minimum: 1
          maximum: 99
        order:
          $ref: "#/components/schemas/WarriorsVsCreepsStandingOrder"
        text:
          type: string
      required:
      - type
      - seat
      - order
      - text
      examples:
      - type: order-lapsed
        seat: 1
        order:
          type: ask
        text: "An order of seat 1 does not fit, and is passed over: ask me every question."
    WarriorsVsCreepsRepairEarnedEvent:
      type: object
      properties:
        type:
          type: string
          const: repair-earned
        seat:
          type: integer
          minimum: 1
          maximum: 99
        text:
          type: string
      required:
      - type
      - seat
      - text
      examples:
      - type: repair-earned
        seat: 1
        text: The repair pad will mend one slot of seat 1's warrior.
    WarriorsVsCreepsRoundBeganEvent:
      type: object
      properties:
        type:
          type: string
          const: round-began
        round:
          type: integer
        firstPlayer:
          type: integer
          minimum: 1
          maximum: 99
        text:
          type: string
      required:
      - type
      - round
      - firstPlayer
      - text
      examples:
      - type: round-began
        round: 1
        firstPlayer: 1
        text: "Round 1 begins, with seat 1 as first player."
    WarriorsVsCreepsRunBeganEvent:
      type: object
      properties:
        type:
          type: string
          const: run-began
        order:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 99
        text:
          type: string
      required:
      - type
      - order
      - text
      examples:
      - type: run-began
        order:
        - 1
        text: The lines run.
    WarriorsVsCreepsSchematicUsedEvent:
      type: object
      properties:
        type:
          type: string
          const: schematic-used
        seat:
          type: integer
          minimum: 1
          maximum: 99
        schematic:
          $ref: "#/components/schemas/WarriorsVsCreepsSchematic"
        text:
          type: string
      required:
      - type
      - seat
      - schematic
      - text
      examples:
      - type: schematic-used
        seat: 1
        schematic: flare
        text: Seat 1 uses the schematic flare. Hit all within range 1 of the bomb.
    WarriorsVsCreepsSeatReadiedEvent:
      type: object
      properties:
        type:
          type: string
          const: seat-readied
        seat:
          type: integer
          minimum: 1
          maximum: 99
        text:
          type: string
      required:
      - type
      - seat
      - text
      examples:
      - type: seat-readied
        seat: 1
        text: Seat 1 is ready.
    WarriorsVsCreepsShieldGainedEvent:
      type: object
      properties:
        type:
          type: string
          const: shield-gained
        seat:
          type: integer
          minimum: 1
          maximum: 99
        slot:
          type: integer
          minimum: 1
          maximum: 6
        text:
          type: string
      required:
      - type
      - seat
      - slot
      - text
      examples:
      - type: shield-gained
        seat: 1
        slot: 1
        text: "The creep stays on the skewer in slot 1, as a shield."
    WarriorsVsCreepsShieldSpentEvent:
      type: object
      properties:
        type:
          type: string
          const: shield-spent
        seat:
          type: integer
          minimum: 1
          maximum: 99
        creep:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        slot:
          type: integer
          minimum: 1
          maximum: 6
        text:
          type: string
      required:
      - type
      - seat
      - creep
      - slot
      - text
      examples:
      - type: shield-spent
        seat: 1
        creep: c4
        slot: 1
        text: The shield in slot 1 of seat 1's warrior takes the hit from c4.
    WarriorsVsCreepsSlotDamagedEvent:
      type: object
      properties:
        type:
          type: string
          const: slot-damaged
        seat:
          type: integer
          minimum: 1
          maximum: 99
        slot:
          type: integer
          minimum: 1
          maximum: 6
        damage:
          $ref: "#/components/schemas/WarriorsVsCreepsDamage"
        replaced:
          $ref: "#/components/schemas/WarriorsVsCreepsDamage"
        text:
          type: string
      required:
      - type
      - seat
      - slot
      - damage
      - text
      examples:
      - type: slot-damaged
        seat: 1
        slot: 1
        damage: swap-1-2
        replaced: swap-1-2
        text: "Slot 1 of seat 1's warrior is covered by swap-1-2, in place of swap-1-2."
    WarriorsVsCreepsSlotRepairedEvent:
      type: object
      properties:
        type:
          type: string
          const: slot-repaired
        seat:
          type: integer
          minimum: 1
          maximum: 99
        slot:
          type: integer
          minimum: 1
          maximum: 6
        damage:
          $ref: "#/components/schemas/WarriorsVsCreepsDamage"
        text:
          type: string
      required:
      - type
      - seat
      - slot
      - damage
      - text
      examples:
      - type: slot-repaired
        seat: 1
        slot: 1
        damage: swap-1-2
        text: Slot 1 of seat 1's warrior is rid of swap-1-2.
    WarriorsVsCreepsSlotStartedEvent:
      type: object
      properties:
        type:
          type: string
          const: slot-started
        seat:
          type: integer
          minimum: 1
          maximum: 99
        slot:
          type: integer
          minimum: 1
          maximum: 6
        card:
          $ref: "#/components/schemas/WarriorsVsCreepsCard"
        damage:
          $ref: "#/components/schemas/WarriorsVsCreepsDamage"
        power:
          type: integer
        steps:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsStep"
        text:
          type: string
      required:
      - type
      - seat
      - slot
      - power
      - steps
      - text
      examples:
      - type: slot-started
        seat: 1
        slot: 1
        card: blaze
        damage: swap-1-2
        power: 1
        steps:
        - turn
        text: Slot 1 runs blaze at power 1.
    WarriorsVsCreepsSlotsSwappedEvent:
      type: object
      properties:
        type:
          type: string
          const: slots-swapped
        seat:
          type: integer
          minimum: 1
          maximum: 99
        slot:
          type: integer
          minimum: 1
          maximum: 6
        other:
          type: integer
          minimum: 1
          maximum: 6
        text:
          type: string
      required:
      - type
      - seat
      - slot
      - other
      - text
      examples:
      - type: slots-swapped
        seat: 1
        slot: 1
        other: 1
        text: Seat 1 swaps slots 1 and 1.
    WarriorsVsCreepsTankDetonatedEvent:
      type: object
      properties:
        type:
          type: string
          const: tank-detonated
        seat:
          type: integer
          minimum: 1
          maximum: 99
        creep:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        slot:
          type: integer
          minimum: 1
          maximum: 6
        discarded:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsCard"
        text:
          type: string
      required:
      - type
      - seat
      - creep
      - slot
      - discarded
      - text
      examples:
      - type: tank-detonated
        seat: 1
        creep: c4
        slot: 1
        discarded:
        - blaze
        text: "Seat 1's warrior blows up the fuel tank in slot 1, which cancels the\
          \ hit from c4."
    WarriorsVsCreepsWalkBeganEvent:
      type: object
      properties:
        type:
          type: string
          const: walk-began
        seat:
          type: integer
          minimum: 1
          maximum: 99
        direction:
          $ref: "#/components/schemas/WarriorsVsCreepsFacing"
        steps:
          type: integer
        tow:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        text:
          type: string
      required:
      - type
      - seat
      - direction
      - steps
      - text
      examples:
      - type: walk-began
        seat: 1
        direction: north
        steps: 1
        text: Seat 1's warrior sets off 1 cell north.
    WarriorsVsCreepsWalkBlockedEvent:
      type: object
      properties:
        type:
          type: string
          const: walk-blocked
        seat:
          type: integer
          minimum: 1
          maximum: 99
        byEdge:
          type: boolean
          description: False if the move is too short to push further.
        text:
          type: string
      required:
      - type
      - seat
      - byEdge
      - text
      examples:
      - type: walk-blocked
        seat: 1
        byEdge: false
        text: "Seat 1's warrior stops: its move is too short to push on."
    WarriorsVsCreepsWarriorMovedEvent:
      type: object
      properties:
        type:
          type: string
          const: warrior-moved
        seat:
          type: integer
          minimum: 1
          maximum: 99
        from:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        to:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        motion:
          $ref: "#/components/schemas/WarriorsVsCreepsMotion"
        text:
          type: string
      required:
      - type
      - seat
      - from
      - to
      - motion
      - text
      examples:
      - type: warrior-moved
        seat: 1
        from: c4
        to: c4
        motion: stepped
        text: Seat 1's warrior steps to c4.
    WarriorsVsCreepsWarriorTurnedEvent:
      type: object
      properties:
        type:
          type: string
          const: warrior-turned
        seat:
          type: integer
          minimum: 1
          maximum: 99
        facing:
          $ref: "#/components/schemas/WarriorsVsCreepsFacing"
        text:
          type: string
      required:
      - type
      - seat
      - facing
      - text
      examples:
      - type: warrior-turned
        seat: 1
        facing: north
        text: Seat 1's warrior faces north.
    WarriorsVsCreepsEvent:
      oneOf:
      - $ref: "#/components/schemas/WarriorsVsCreepsBlowStruckEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsBombDamagedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsBombMovedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsBombPatchedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsCardDiscardedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsCardPickedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsCardProgrammedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsCardsRankedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsCardsShownEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsCreepStompedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsCreepsAttackedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsCreepsMovedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsCreepsSpawnedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsDamageDeckRefilledEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsDamageDrawnEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsDeckRefilledEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsDraftClosedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsDraftOpenedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsHitIgnoredEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsHitLandedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsHitLapsedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsLineFinishedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsLineScrambledEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsLineStartedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsMilestoneReachedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsMissionBeganEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsMissionEndedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsOrderGivenEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsOrderLapsedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsRepairEarnedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsRoundBeganEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsRunBeganEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsSchematicUsedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsSeatReadiedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsShieldGainedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsShieldSpentEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsSlotDamagedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsSlotRepairedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsSlotStartedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsSlotsSwappedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsTankDetonatedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsWalkBeganEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsWalkBlockedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsWarriorMovedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsWarriorTurnedEvent"
      discriminator:
        propertyName: type
        mapping:
          blow-struck: "#/components/schemas/WarriorsVsCreepsBlowStruckEvent"
          bomb-damaged: "#/components/schemas/WarriorsVsCreepsBombDamagedEvent"
          bomb-moved: "#/components/schemas/WarriorsVsCreepsBombMovedEvent"
          bomb-patched: "#/components/schemas/WarriorsVsCreepsBombPatchedEvent"
          card-discarded: "#/components/schemas/WarriorsVsCreepsCardDiscardedEvent"
          card-picked: "#/components/schemas/WarriorsVsCreepsCardPickedEvent"
          card-programmed: "#/components/schemas/WarriorsVsCreepsCardProgrammedEvent"
          cards-ranked: "#/components/schemas/WarriorsVsCreepsCardsRankedEvent"
          cards-shown: "#/components/schemas/WarriorsVsCreepsCardsShownEvent"
          creep-stomped: "#/components/schemas/WarriorsVsCreepsCreepStompedEvent"
          creeps-attacked: "#/components/schemas/WarriorsVsCreepsCreepsAttackedEvent"
          creeps-moved: "#/components/schemas/WarriorsVsCreepsCreepsMovedEvent"
          creeps-spawned: "#/components/schemas/WarriorsVsCreepsCreepsSpawnedEvent"
          damage-deck-refilled: "#/components/schemas/WarriorsVsCreepsDamageDeckRefilledEvent"
          damage-drawn: "#/components/schemas/WarriorsVsCreepsDamageDrawnEvent"
          deck-refilled: "#/components/schemas/WarriorsVsCreepsDeckRefilledEvent"
          draft-closed: "#/components/schemas/WarriorsVsCreepsDraftClosedEvent"
          draft-opened: "#/components/schemas/WarriorsVsCreepsDraftOpenedEvent"
          hit-ignored: "#/components/schemas/WarriorsVsCreepsHitIgnoredEvent"
          hit-landed: "#/components/schemas/WarriorsVsCreepsHitLandedEvent"
          hit-lapsed: "#/components/schemas/WarriorsVsCreepsHitLapsedEvent"
          line-finished: "#/components/schemas/WarriorsVsCreepsLineFinishedEvent"
          line-scrambled: "#/components/schemas/WarriorsVsCreepsLineScrambledEvent"
          line-started: "#/components/schemas/WarriorsVsCreepsLineStartedEvent"
          milestone-reached: "#/components/schemas/WarriorsVsCreepsMilestoneReachedEvent"
          mission-began: "#/components/schemas/WarriorsVsCreepsMissionBeganEvent"
          mission-ended: "#/components/schemas/WarriorsVsCreepsMissionEndedEvent"
          order-given: "#/components/schemas/WarriorsVsCreepsOrderGivenEvent"
          order-lapsed: "#/components/schemas/WarriorsVsCreepsOrderLapsedEvent"
          repair-earned: "#/components/schemas/WarriorsVsCreepsRepairEarnedEvent"
          round-began: "#/components/schemas/WarriorsVsCreepsRoundBeganEvent"
          run-began: "#/components/schemas/WarriorsVsCreepsRunBeganEvent"
          schematic-used: "#/components/schemas/WarriorsVsCreepsSchematicUsedEvent"
          seat-readied: "#/components/schemas/WarriorsVsCreepsSeatReadiedEvent"
          shield-gained: "#/components/schemas/WarriorsVsCreepsShieldGainedEvent"
          shield-spent: "#/components/schemas/WarriorsVsCreepsShieldSpentEvent"
          slot-damaged: "#/components/schemas/WarriorsVsCreepsSlotDamagedEvent"
          slot-repaired: "#/components/schemas/WarriorsVsCreepsSlotRepairedEvent"
          slot-started: "#/components/schemas/WarriorsVsCreepsSlotStartedEvent"
          slots-swapped: "#/components/schemas/WarriorsVsCreepsSlotsSwappedEvent"
          tank-detonated: "#/components/schemas/WarriorsVsCreepsTankDetonatedEvent"
          walk-began: "#/components/schemas/WarriorsVsCreepsWalkBeganEvent"
          walk-blocked: "#/components/schemas/WarriorsVsCreepsWalkBlockedEvent"
          warrior-moved: "#/components/schemas/WarriorsVsCreepsWarriorMovedEvent"
          warrior-turned: "#/components/schemas/WarriorsVsCreepsWarriorTurnedEvent"
      description: The events of Warriors vs Creeps.
    WarriorsVsCreepsPart:
      type: string
      enum:
      - draft
      - program
      - run
      - attack
      - over
    WarriorsVsCreepsOrders:
      type: object
      properties:
        ranking:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsCard"
        standing:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsStandingOrder"
        ready:
          type: boolean
      required:
      - ranking
      - standing
      - ready
    WarriorsVsCreepsWarriorView:
      type: object
      properties:
        cell:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        facing:
          $ref: "#/components/schemas/WarriorsVsCreepsFacing"
        hand:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsCard"
        slots:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsStack"
        schematics:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsSchematic"
          description: Unlocked and not yet used.
        usedSchematics:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsSchematic"
        orders:
          $ref: "#/components/schemas/WarriorsVsCreepsOrders"
          description: "At the postal pace: its ranking of the offer, its orders for\
            \ this round, and whether it is ready."
      required:
      - cell
      - facing
      - hand
      - slots
      - schematics
      - usedSchematics
    WarriorsVsCreepsAction:
      type: object
      properties:
        seat:
          type: integer
          minimum: 1
          maximum: 99
        slot:
          type: integer
          minimum: 1
          maximum: 6
        card:
          $ref: "#/components/schemas/WarriorsVsCreepsCard"
        damage:
          $ref: "#/components/schemas/WarriorsVsCreepsDamage"
        power:
          type: integer
        steps:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsStep"
      required:
      - seat
      - power
      - steps
    WarriorsVsCreepsView:
      type: object
      properties:
        round:
          type: integer
        phase:
          $ref: "#/components/schemas/WarriorsVsCreepsPart"
        firstPlayer:
          type: integer
          minimum: 1
          maximum: 99
        bomb:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        bombHealth:
          type: integer
          description: The doom tracker.
        kills:
          type: integer
        creeps:
          type: array
          items:
            type: string
            pattern: "^[a-z][1-9][0-9]?$"
            examples:
            - c4
        offer:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsCard"
        warriors:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsWarriorView"
          description: By seat.
        map:
          type: array
          items:
            type: string
          description: "S school, P platform, R repair pad, '.' grass."
        lastRound:
          type: integer
        overdrive:
          type: boolean
        queue:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 99
          description: "The seats that have yet to pick, or whose lines have yet to\
            \ finish."
        running:
          anyOf:
          - $ref: "#/components/schemas/WarriorsVsCreepsAction"
          - type: "null"
          description: The card that is being carried out.
        hits:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsHit"
          description: The creeps' hits that are still to come.
        inEffect:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsSchematic"
          description: The schematics used in this round.
        deckSize:
          type: integer
        discards:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsCard"
        draftTimer:
          anyOf:
          - type: string
            format: duration
          - type: "null"
      required:
      - round
      - phase
      - firstPlayer
      - bomb
      - bombHealth
      - kills
      - creeps
      - offer
      - warriors
      - map
      - lastRound
      - overdrive
      - queue
      - hits
      - inEffect
      - deckSize
      - discards
      examples:
      - round: 1
        phase: draft
        firstPlayer: 1
        bomb: c4
        bombHealth: 1
        kills: 1
        creeps:
        - c4
        offer:
        - blaze
        warriors:
        - cell: c4
          facing: north
          hand:
          - blaze
          slots:
          - cards:
            - blaze
            shield: false
          schematics:
          - flare
          usedSchematics:
          - flare
        map:
        - text
        lastRound: 1
        overdrive: false
        queue:
        - 1
        hits:
        - creep: c4
        inEffect:
        - flare
        deckSize: 1
        discards:
        - blaze
    WarriorsVsCreepsScenario:
      type: string
      enum:
      - school
      - long-road
    WarriorsVsCreepsDifficulty:
      type: string
      enum:
      - easy
      - normal
      - hard
    WarriorsVsCreepsPost:
      type: object
      properties:
        cell:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        facing:
          $ref: "#/components/schemas/WarriorsVsCreepsFacing"
        slots:
          type: array
          items:
            type: array
            items:
              $ref: "#/components/schemas/WarriorsVsCreepsCard"
          minItems: 6
          maxItems: 6
          description: "Six stacks, each bottom first."
      required: []
    WarriorsVsCreepsScene:
      type: object
      properties:
        bomb:
          type: string
          pattern: "^[a-z][1-9][0-9]?$"
          examples:
          - c4
        creeps:
          type: array
          items:
            type: string
            pattern: "^[a-z][1-9][0-9]?$"
            examples:
            - c4
          minItems: 0
          maxItems: 676
          description: Replaces the starting creeps.
        kills:
          type: integer
          minimum: 0
          maximum: 9999
        warriors:
          type: array
          items:
            $ref: "#/components/schemas/WarriorsVsCreepsPost"
          minItems: 1
          maxItems: 4
          description: One for each seat.
      required: []
    WarriorsVsCreepsOptions:
      type: object
      properties:
        mission:
          $ref: "#/components/schemas/WarriorsVsCreepsScenario"
          description: school by default.
        difficulty:
          $ref: "#/components/schemas/WarriorsVsCreepsDifficulty"
          description: easy by default.
        pace:
          $ref: "#/components/schemas/WarriorsVsCreepsPace"
          description: "postal takes two days a round: all rank the draft at once,\
            \ and leave orders for the run. usual by default."
        draftTimer:
          type: string
          format: duration
          description: One timer for each whole draft. Off by default.
        bombHealth:
          type: integer
          minimum: 1
          maximum: 20
          description: "The difficulty's by default, which for easy is 7."
        map:
          description: "Replaces the mission's map: S school, P platform, R repair\
            \ pad, '.' grass. 26 by 26 at most."
          anyOf:
          - type: array
            items:
              type: string
          - type: string
        setup:
          $ref: "#/components/schemas/WarriorsVsCreepsScene"
          description: Whatever this leaves out starts as usual.
      required: []
      examples:
      - mission: school
        difficulty: easy
        pace: usual
    WarriorsVsCreepsMatch:
      type: object
      properties:
        game:
          type: string
          const: warriors-vs-creeps
        options:
          $ref: "#/components/schemas/WarriorsVsCreepsOptions"
        view:
          anyOf:
          - $ref: "#/components/schemas/WarriorsVsCreepsView"
          - type: "null"
      required:
      - game
      - options
      description: What a match of Warriors vs Creeps has.
    AnyBuildCommand:
      type: object
      description: Several games have this type. The match's `game` says which it
        is.
      allOf:
      - anyOf:
        - $ref: "#/components/schemas/NecromancersBuildCommand"
        - $ref: "#/components/schemas/TeaWarsBuildCommand"
    AnyEndTurnCommand:
      type: object
      description: Several games have this type. The match's `game` says which it
        is.
      allOf:
      - anyOf:
        - $ref: "#/components/schemas/NecromancersEndTurnCommand"
        - $ref: "#/components/schemas/TeaWarsEndTurnCommand"
    AnyMoveCommand:
      type: object
      description: Several games have this type. The match's `game` says which it
        is.
      allOf:
      - anyOf:
        - $ref: "#/components/schemas/AdjacentLandsMoveCommand"
        - $ref: "#/components/schemas/NecromancersMoveCommand"
    UnknownCommand:
      type: object
      properties:
        type:
          type: string
          not:
            enum:
            - abort-match
            - accept-proposal
            - approach
            - ask
            - attack
            - blast
            - build
            - change-seat
            - choose-estate
            - create
            - decline-proposal
            - detonate
            - discard
            - draft-pick
            - draft-rank
            - end-turn
            - expire
            - expire-timer
            - fire
            - heal
            - hire
            - idol
            - join
            - leave
            - move
            - move-army
            - order-direction
            - order-repair
            - order-steps
            - order-tank
            - order-target
            - order-tow
            - pass
            - pause
            - place-peasant
            - place-priest
            - place-warrior
            - portal
            - program-slot
            - propose
            - raise
            - ready
            - repair
            - resign
            - restore-time
            - resume
            - schematic
            - scrap-repair
            - scrap-swap
            - secret
            - start
            - strengthen
            - strike
            - take-hit
            - target
            - time-out
            - trick
            - turn
            - upgrade
            - walk
      required:
      - type
      description: Its `type` is none that this document knows.
    KnownCommand:
      oneOf:
      - $ref: "#/components/schemas/MatchAbortMatchCommand"
      - $ref: "#/components/schemas/MatchAcceptProposalCommand"
      - $ref: "#/components/schemas/NecromancersApproachCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsAskCommand"
      - $ref: "#/components/schemas/HeroesOfCodeAttackCommand"
      - $ref: "#/components/schemas/HeroesOfCodeBlastCommand"
      - $ref: "#/components/schemas/AnyBuildCommand"
      - $ref: "#/components/schemas/MatchChangeSeatCommand"
      - $ref: "#/components/schemas/TeaWarsChooseEstateCommand"
      - $ref: "#/components/schemas/MatchCreateCommand"
      - $ref: "#/components/schemas/MatchDeclineProposalCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsDetonateCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsDiscardCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsDraftPickCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsDraftRankCommand"
      - $ref: "#/components/schemas/AnyEndTurnCommand"
      - $ref: "#/components/schemas/MatchExpireCommand"
      - $ref: "#/components/schemas/MatchExpireTimerCommand"
      - $ref: "#/components/schemas/TeaWarsFireCommand"
      - $ref: "#/components/schemas/HeroesOfCodeHealCommand"
      - $ref: "#/components/schemas/TeaWarsHireCommand"
      - $ref: "#/components/schemas/TeaWarsIdolCommand"
      - $ref: "#/components/schemas/MatchJoinCommand"
      - $ref: "#/components/schemas/MatchLeaveCommand"
      - $ref: "#/components/schemas/AnyMoveCommand"
      - $ref: "#/components/schemas/HeroesOfCodeMoveArmyCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsOrderDirectionCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsOrderRepairCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsOrderStepsCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsOrderTankCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsOrderTargetCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsOrderTowCommand"
      - $ref: "#/components/schemas/AdjacentLandsPassCommand"
      - $ref: "#/components/schemas/MatchPauseCommand"
      - $ref: "#/components/schemas/AdjacentLandsPlacePeasantCommand"
      - $ref: "#/components/schemas/AdjacentLandsPlacePriestCommand"
      - $ref: "#/components/schemas/AdjacentLandsPlaceWarriorCommand"
      - $ref: "#/components/schemas/TeaWarsPortalCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsProgramSlotCommand"
      - $ref: "#/components/schemas/MatchProposeCommand"
      - $ref: "#/components/schemas/NecromancersRaiseCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsReadyCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsRepairCommand"
      - $ref: "#/components/schemas/MatchResignCommand"
      - $ref: "#/components/schemas/MatchRestoreTimeCommand"
      - $ref: "#/components/schemas/MatchResumeCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsSchematicCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsScrapRepairCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsScrapSwapCommand"
      - $ref: "#/components/schemas/SecretCommand"
      - $ref: "#/components/schemas/MatchStartCommand"
      - $ref: "#/components/schemas/NecromancersStrengthenCommand"
      - $ref: "#/components/schemas/HeroesOfCodeStrikeCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsTakeHitCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsTargetCommand"
      - $ref: "#/components/schemas/MatchTimeOutCommand"
      - $ref: "#/components/schemas/TeaWarsTrickCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsTurnCommand"
      - $ref: "#/components/schemas/TeaWarsUpgradeCommand"
      - $ref: "#/components/schemas/WarriorsVsCreepsWalkCommand"
      discriminator:
        propertyName: type
        mapping:
          abort-match: "#/components/schemas/MatchAbortMatchCommand"
          accept-proposal: "#/components/schemas/MatchAcceptProposalCommand"
          approach: "#/components/schemas/NecromancersApproachCommand"
          ask: "#/components/schemas/WarriorsVsCreepsAskCommand"
          attack: "#/components/schemas/HeroesOfCodeAttackCommand"
          blast: "#/components/schemas/HeroesOfCodeBlastCommand"
          build: "#/components/schemas/AnyBuildCommand"
          change-seat: "#/components/schemas/MatchChangeSeatCommand"
          choose-estate: "#/components/schemas/TeaWarsChooseEstateCommand"
          create: "#/components/schemas/MatchCreateCommand"
          decline-proposal: "#/components/schemas/MatchDeclineProposalCommand"
          detonate: "#/components/schemas/WarriorsVsCreepsDetonateCommand"
          discard: "#/components/schemas/WarriorsVsCreepsDiscardCommand"
          draft-pick: "#/components/schemas/WarriorsVsCreepsDraftPickCommand"
          draft-rank: "#/components/schemas/WarriorsVsCreepsDraftRankCommand"
          end-turn: "#/components/schemas/AnyEndTurnCommand"
          expire: "#/components/schemas/MatchExpireCommand"
          expire-timer: "#/components/schemas/MatchExpireTimerCommand"
          fire: "#/components/schemas/TeaWarsFireCommand"
          heal: "#/components/schemas/HeroesOfCodeHealCommand"
          hire: "#/components/schemas/TeaWarsHireCommand"
          idol: "#/components/schemas/TeaWarsIdolCommand"
          join: "#/components/schemas/MatchJoinCommand"
          leave: "#/components/schemas/MatchLeaveCommand"
          move: "#/components/schemas/AnyMoveCommand"
          move-army: "#/components/schemas/HeroesOfCodeMoveArmyCommand"
          order-direction: "#/components/schemas/WarriorsVsCreepsOrderDirectionCommand"
          order-repair: "#/components/schemas/WarriorsVsCreepsOrderRepairCommand"
          order-steps: "#/components/schemas/WarriorsVsCreepsOrderStepsCommand"
          order-tank: "#/components/schemas/WarriorsVsCreepsOrderTankCommand"
          order-target: "#/components/schemas/WarriorsVsCreepsOrderTargetCommand"
          order-tow: "#/components/schemas/WarriorsVsCreepsOrderTowCommand"
          pass: "#/components/schemas/AdjacentLandsPassCommand"
          pause: "#/components/schemas/MatchPauseCommand"
          place-peasant: "#/components/schemas/AdjacentLandsPlacePeasantCommand"
          place-priest: "#/components/schemas/AdjacentLandsPlacePriestCommand"
          place-warrior: "#/components/schemas/AdjacentLandsPlaceWarriorCommand"
          portal: "#/components/schemas/TeaWarsPortalCommand"
          program-slot: "#/components/schemas/WarriorsVsCreepsProgramSlotCommand"
          propose: "#/components/schemas/MatchProposeCommand"
          raise: "#/components/schemas/NecromancersRaiseCommand"
          ready: "#/components/schemas/WarriorsVsCreepsReadyCommand"
          repair: "#/components/schemas/WarriorsVsCreepsRepairCommand"
          resign: "#/components/schemas/MatchResignCommand"
          restore-time: "#/components/schemas/MatchRestoreTimeCommand"
          resume: "#/components/schemas/MatchResumeCommand"
          schematic: "#/components/schemas/WarriorsVsCreepsSchematicCommand"
          scrap-repair: "#/components/schemas/WarriorsVsCreepsScrapRepairCommand"
          scrap-swap: "#/components/schemas/WarriorsVsCreepsScrapSwapCommand"
          secret: "#/components/schemas/SecretCommand"
          start: "#/components/schemas/MatchStartCommand"
          strengthen: "#/components/schemas/NecromancersStrengthenCommand"
          strike: "#/components/schemas/HeroesOfCodeStrikeCommand"
          take-hit: "#/components/schemas/WarriorsVsCreepsTakeHitCommand"
          target: "#/components/schemas/WarriorsVsCreepsTargetCommand"
          time-out: "#/components/schemas/MatchTimeOutCommand"
          trick: "#/components/schemas/TeaWarsTrickCommand"
          turn: "#/components/schemas/WarriorsVsCreepsTurnCommand"
          upgrade: "#/components/schemas/TeaWarsUpgradeCommand"
          walk: "#/components/schemas/WarriorsVsCreepsWalkCommand"
    NewerCommand:
      oneOf:
      - $ref: "#/components/schemas/UnknownCommand"
      discriminator:
        propertyName: type
        mapping:
          newer: "#/components/schemas/UnknownCommand"
    Command:
      anyOf:
      - $ref: "#/components/schemas/KnownCommand"
      - $ref: "#/components/schemas/NewerCommand"
      description: "A command of any game, or one that every match has."
    AnyDeckRefilledEvent:
      type: object
      description: Several games have this type. The match's `game` says which it
        is.
      allOf:
      - anyOf:
        - $ref: "#/components/schemas/TeaWarsDeckRefilledEvent"
        - $ref: "#/components/schemas/WarriorsVsCreepsDeckRefilledEvent"
    AnyTurnEndedEvent:
      type: object
      description: Several games have this type. The match's `game` says which it
        is.
      allOf:
      - anyOf:
        - $ref: "#/components/schemas/AdjacentLandsTurnEndedEvent"
        - $ref: "#/components/schemas/NecromancersTurnEndedEvent"
        - $ref: "#/components/schemas/TeaWarsTurnEndedEvent"
    UnknownEvent:
      type: object
      properties:
        type:
          type: string
          not:
            enum:
            - army-moved
            - battle-began
            - battle-won
            - blow-struck
            - board-laid
            - bomb-damaged
            - bomb-moved
            - bomb-patched
            - campaign-began
            - card-discarded
            - card-lost
            - card-picked
            - card-placed
            - card-programmed
            - card-stolen
            - cards-discarded
            - cards-drawn
            - cards-ranked
            - cards-shown
            - castle-destroyed
            - clock-paused
            - clock-resumed
            - creep-stomped
            - creeps-attacked
            - creeps-moved
            - creeps-spawned
            - damage-deck-refilled
            - damage-drawn
            - deck-refilled
            - draft-closed
            - draft-opened
            - estate-paid
            - estate-taken
            - event-revealed
            - events-ran-out
            - events-stacked
            - gold-changed
            - hands-dealt
            - hit-ignored
            - hit-landed
            - hit-lapsed
            - idol-used
            - land-laid
            - level-changed
            - line-finished
            - line-scrambled
            - line-started
            - match-aborted
            - match-created
            - match-finished
            - match-forked
            - match-paused
            - match-started
            - milestone-reached
            - mission-began
            - mission-ended
            - moves-taken-back
            - necromancer-moved
            - necromancer-raised
            - necromancer-strengthened
            - necromancers-fought
            - order-given
            - order-lapsed
            - piece-converted
            - piece-killed
            - piece-moved
            - piece-placed
            - pile-collected
            - pillar-built
            - pillar-struck
            - plague-averted
            - plague-struck
            - planter-fell
            - play-opened
            - portal-used
            - proposal-accepted
            - proposal-declined
            - proposal-made
            - rating-waived
            - ratings-changed
            - repair-earned
            - round-began
            - run-began
            - schematic-used
            - seat-changed
            - seat-freed
            - seat-handed-over
            - seat-readied
            - seat-resigned
            - seat-taken
            - seat-timed-out
            - shield-gained
            - shield-spent
            - slot-damaged
            - slot-repaired
            - slot-started
            - slots-swapped
            - squad-acted
            - squad-damaged
            - squad-healed
            - tank-detonated
            - time-restored
            - timer-expired
            - trick-played
            - turn-began
            - turn-ended
            - turn-passed
            - upgrade-bought
            - valley-opened
            - walk-began
            - walk-blocked
            - warrior-moved
            - warrior-turned
            - worker-fired
            - worker-moved
        text:
          type: string
      required:
      - type
      - text
      description: Its `type` is none that this document knows.
    KnownEvent:
      oneOf:
      - $ref: "#/components/schemas/HeroesOfCodeArmyMovedEvent"
      - $ref: "#/components/schemas/HeroesOfCodeBattleBeganEvent"
      - $ref: "#/components/schemas/HeroesOfCodeBattleWonEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsBlowStruckEvent"
      - $ref: "#/components/schemas/AdjacentLandsBoardLaidEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsBombDamagedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsBombMovedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsBombPatchedEvent"
      - $ref: "#/components/schemas/HeroesOfCodeCampaignBeganEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsCardDiscardedEvent"
      - $ref: "#/components/schemas/TeaWarsCardLostEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsCardPickedEvent"
      - $ref: "#/components/schemas/TeaWarsCardPlacedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsCardProgrammedEvent"
      - $ref: "#/components/schemas/TeaWarsCardStolenEvent"
      - $ref: "#/components/schemas/TeaWarsCardsDiscardedEvent"
      - $ref: "#/components/schemas/TeaWarsCardsDrawnEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsCardsRankedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsCardsShownEvent"
      - $ref: "#/components/schemas/AdjacentLandsCastleDestroyedEvent"
      - $ref: "#/components/schemas/MatchClockPausedEvent"
      - $ref: "#/components/schemas/MatchClockResumedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsCreepStompedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsCreepsAttackedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsCreepsMovedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsCreepsSpawnedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsDamageDeckRefilledEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsDamageDrawnEvent"
      - $ref: "#/components/schemas/AnyDeckRefilledEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsDraftClosedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsDraftOpenedEvent"
      - $ref: "#/components/schemas/TeaWarsEstatePaidEvent"
      - $ref: "#/components/schemas/TeaWarsEstateTakenEvent"
      - $ref: "#/components/schemas/TeaWarsEventRevealedEvent"
      - $ref: "#/components/schemas/TeaWarsEventsRanOutEvent"
      - $ref: "#/components/schemas/TeaWarsEventsStackedEvent"
      - $ref: "#/components/schemas/TeaWarsGoldChangedEvent"
      - $ref: "#/components/schemas/TeaWarsHandsDealtEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsHitIgnoredEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsHitLandedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsHitLapsedEvent"
      - $ref: "#/components/schemas/TeaWarsIdolUsedEvent"
      - $ref: "#/components/schemas/NecromancersLandLaidEvent"
      - $ref: "#/components/schemas/TeaWarsLevelChangedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsLineFinishedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsLineScrambledEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsLineStartedEvent"
      - $ref: "#/components/schemas/MatchAbortedEvent"
      - $ref: "#/components/schemas/MatchCreatedEvent"
      - $ref: "#/components/schemas/MatchFinishedEvent"
      - $ref: "#/components/schemas/MatchForkedEvent"
      - $ref: "#/components/schemas/MatchPausedEvent"
      - $ref: "#/components/schemas/MatchStartedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsMilestoneReachedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsMissionBeganEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsMissionEndedEvent"
      - $ref: "#/components/schemas/MatchMovesTakenBackEvent"
      - $ref: "#/components/schemas/NecromancersNecromancerMovedEvent"
      - $ref: "#/components/schemas/NecromancersNecromancerRaisedEvent"
      - $ref: "#/components/schemas/NecromancersNecromancerStrengthenedEvent"
      - $ref: "#/components/schemas/NecromancersFoughtEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsOrderGivenEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsOrderLapsedEvent"
      - $ref: "#/components/schemas/AdjacentLandsPieceConvertedEvent"
      - $ref: "#/components/schemas/AdjacentLandsPieceKilledEvent"
      - $ref: "#/components/schemas/AdjacentLandsPieceMovedEvent"
      - $ref: "#/components/schemas/AdjacentLandsPiecePlacedEvent"
      - $ref: "#/components/schemas/NecromancersPileCollectedEvent"
      - $ref: "#/components/schemas/NecromancersPillarBuiltEvent"
      - $ref: "#/components/schemas/NecromancersPillarStruckEvent"
      - $ref: "#/components/schemas/TeaWarsPlagueAvertedEvent"
      - $ref: "#/components/schemas/TeaWarsPlagueStruckEvent"
      - $ref: "#/components/schemas/TeaWarsPlanterFellEvent"
      - $ref: "#/components/schemas/TeaWarsPlayOpenedEvent"
      - $ref: "#/components/schemas/TeaWarsPortalUsedEvent"
      - $ref: "#/components/schemas/MatchProposalAcceptedEvent"
      - $ref: "#/components/schemas/MatchProposalDeclinedEvent"
      - $ref: "#/components/schemas/MatchProposalMadeEvent"
      - $ref: "#/components/schemas/MatchRatingWaivedEvent"
      - $ref: "#/components/schemas/MatchRatingsChangedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsRepairEarnedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsRoundBeganEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsRunBeganEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsSchematicUsedEvent"
      - $ref: "#/components/schemas/MatchSeatChangedEvent"
      - $ref: "#/components/schemas/MatchSeatFreedEvent"
      - $ref: "#/components/schemas/MatchSeatHandedOverEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsSeatReadiedEvent"
      - $ref: "#/components/schemas/MatchSeatResignedEvent"
      - $ref: "#/components/schemas/MatchSeatTakenEvent"
      - $ref: "#/components/schemas/MatchSeatTimedOutEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsShieldGainedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsShieldSpentEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsSlotDamagedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsSlotRepairedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsSlotStartedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsSlotsSwappedEvent"
      - $ref: "#/components/schemas/HeroesOfCodeSquadActedEvent"
      - $ref: "#/components/schemas/HeroesOfCodeSquadDamagedEvent"
      - $ref: "#/components/schemas/HeroesOfCodeSquadHealedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsTankDetonatedEvent"
      - $ref: "#/components/schemas/MatchTimeRestoredEvent"
      - $ref: "#/components/schemas/MatchTimerExpiredEvent"
      - $ref: "#/components/schemas/TeaWarsTrickPlayedEvent"
      - $ref: "#/components/schemas/TeaWarsTurnBeganEvent"
      - $ref: "#/components/schemas/AnyTurnEndedEvent"
      - $ref: "#/components/schemas/AdjacentLandsTurnPassedEvent"
      - $ref: "#/components/schemas/TeaWarsUpgradeBoughtEvent"
      - $ref: "#/components/schemas/TeaWarsValleyOpenedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsWalkBeganEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsWalkBlockedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsWarriorMovedEvent"
      - $ref: "#/components/schemas/WarriorsVsCreepsWarriorTurnedEvent"
      - $ref: "#/components/schemas/TeaWarsWorkerFiredEvent"
      - $ref: "#/components/schemas/TeaWarsWorkerMovedEvent"
      discriminator:
        propertyName: type
        mapping:
          army-moved: "#/components/schemas/HeroesOfCodeArmyMovedEvent"
          battle-began: "#/components/schemas/HeroesOfCodeBattleBeganEvent"
          battle-won: "#/components/schemas/HeroesOfCodeBattleWonEvent"
          blow-struck: "#/components/schemas/WarriorsVsCreepsBlowStruckEvent"
          board-laid: "#/components/schemas/AdjacentLandsBoardLaidEvent"
          bomb-damaged: "#/components/schemas/WarriorsVsCreepsBombDamagedEvent"
          bomb-moved: "#/components/schemas/WarriorsVsCreepsBombMovedEvent"
          bomb-patched: "#/components/schemas/WarriorsVsCreepsBombPatchedEvent"
          campaign-began: "#/components/schemas/HeroesOfCodeCampaignBeganEvent"
          card-discarded: "#/components/schemas/WarriorsVsCreepsCardDiscardedEvent"
          card-lost: "#/components/schemas/TeaWarsCardLostEvent"
          card-picked: "#/components/schemas/WarriorsVsCreepsCardPickedEvent"
          card-placed: "#/components/schemas/TeaWarsCardPlacedEvent"
          card-programmed: "#/components/schemas/WarriorsVsCreepsCardProgrammedEvent"
          card-stolen: "#/components/schemas/TeaWarsCardStolenEvent"
          cards-discarded: "#/components/schemas/TeaWarsCardsDiscardedEvent"
          cards-drawn: "#/components/schemas/TeaWarsCardsDrawnEvent"
          cards-ranked: "#/components/schemas/WarriorsVsCreepsCardsRankedEvent"
          cards-shown: "#/components/schemas/WarriorsVsCreepsCardsShownEvent"
          castle-destroyed: "#/components/schemas/AdjacentLandsCastleDestroyedEvent"
          clock-paused: "#/components/schemas/MatchClockPausedEvent"
          clock-resumed: "#/components/schemas/MatchClockResumedEvent"
          creep-stomped: "#/components/schemas/WarriorsVsCreepsCreepStompedEvent"
          creeps-attacked: "#/components/schemas/WarriorsVsCreepsCreepsAttackedEvent"
          creeps-moved: "#/components/schemas/WarriorsVsCreepsCreepsMovedEvent"
          creeps-spawned: "#/components/schemas/WarriorsVsCreepsCreepsSpawnedEvent"
          damage-deck-refilled: "#/components/schemas/WarriorsVsCreepsDamageDeckRefilledEvent"
          damage-drawn: "#/components/schemas/WarriorsVsCreepsDamageDrawnEvent"
          deck-refilled: "#/components/schemas/AnyDeckRefilledEvent"
          draft-closed: "#/components/schemas/WarriorsVsCreepsDraftClosedEvent"
          draft-opened: "#/components/schemas/WarriorsVsCreepsDraftOpenedEvent"
          estate-paid: "#/components/schemas/TeaWarsEstatePaidEvent"
          estate-taken: "#/components/schemas/TeaWarsEstateTakenEvent"
          event-revealed: "#/components/schemas/TeaWarsEventRevealedEvent"
          events-ran-out: "#/components/schemas/TeaWarsEventsRanOutEvent"
          events-stacked: "#/components/schemas/TeaWarsEventsStackedEvent"
          gold-changed: "#/components/schemas/TeaWarsGoldChangedEvent"
          hands-dealt: "#/components/schemas/TeaWarsHandsDealtEvent"
          hit-ignored: "#/components/schemas/WarriorsVsCreepsHitIgnoredEvent"
          hit-landed: "#/components/schemas/WarriorsVsCreepsHitLandedEvent"
          hit-lapsed: "#/components/schemas/WarriorsVsCreepsHitLapsedEvent"
          idol-used: "#/components/schemas/TeaWarsIdolUsedEvent"
          land-laid: "#/components/schemas/NecromancersLandLaidEvent"
          level-changed: "#/components/schemas/TeaWarsLevelChangedEvent"
          line-finished: "#/components/schemas/WarriorsVsCreepsLineFinishedEvent"
          line-scrambled: "#/components/schemas/WarriorsVsCreepsLineScrambledEvent"
          line-started: "#/components/schemas/WarriorsVsCreepsLineStartedEvent"
          match-aborted: "#/components/schemas/MatchAbortedEvent"
          match-created: "#/components/schemas/MatchCreatedEvent"
          match-finished: "#/components/schemas/MatchFinishedEvent"
          match-forked: "#/components/schemas/MatchForkedEvent"
          match-paused: "#/components/schemas/MatchPausedEvent"
          match-started: "#/components/schemas/MatchStartedEvent"
          milestone-reached: "#/components/schemas/WarriorsVsCreepsMilestoneReachedEvent"
          mission-began: "#/components/schemas/WarriorsVsCreepsMissionBeganEvent"
          mission-ended: "#/components/schemas/WarriorsVsCreepsMissionEndedEvent"
          moves-taken-back: "#/components/schemas/MatchMovesTakenBackEvent"
          necromancer-moved: "#/components/schemas/NecromancersNecromancerMovedEvent"
          necromancer-raised: "#/components/schemas/NecromancersNecromancerRaisedEvent"
          necromancer-strengthened: "#/components/schemas/NecromancersNecromancerStrengthenedEvent"
          necromancers-fought: "#/components/schemas/NecromancersFoughtEvent"
          order-given: "#/components/schemas/WarriorsVsCreepsOrderGivenEvent"
          order-lapsed: "#/components/schemas/WarriorsVsCreepsOrderLapsedEvent"
          piece-converted: "#/components/schemas/AdjacentLandsPieceConvertedEvent"
          piece-killed: "#/components/schemas/AdjacentLandsPieceKilledEvent"
          piece-moved: "#/components/schemas/AdjacentLandsPieceMovedEvent"
          piece-placed: "#/components/schemas/AdjacentLandsPiecePlacedEvent"
          pile-collected: "#/components/schemas/NecromancersPileCollectedEvent"
          pillar-built: "#/components/schemas/NecromancersPillarBuiltEvent"
          pillar-struck: "#/components/schemas/NecromancersPillarStruckEvent"
          plague-averted: "#/components/schemas/TeaWarsPlagueAvertedEvent"
          plague-struck: "#/components/schemas/TeaWarsPlagueStruckEvent"
          planter-fell: "#/components/schemas/TeaWarsPlanterFellEvent"
          play-opened: "#/components/schemas/TeaWarsPlayOpenedEvent"
          portal-used: "#/components/schemas/TeaWarsPortalUsedEvent"
          proposal-accepted: "#/components/schemas/MatchProposalAcceptedEvent"
          proposal-declined: "#/components/schemas/MatchProposalDeclinedEvent"
          proposal-made: "#/components/schemas/MatchProposalMadeEvent"
          rating-waived: "#/components/schemas/MatchRatingWaivedEvent"
          ratings-changed: "#/components/schemas/MatchRatingsChangedEvent"
          repair-earned: "#/components/schemas/WarriorsVsCreepsRepairEarnedEvent"
          round-began: "#/components/schemas/WarriorsVsCreepsRoundBeganEvent"
          run-began: "#/components/schemas/WarriorsVsCreepsRunBeganEvent"
          schematic-used: "#/components/schemas/WarriorsVsCreepsSchematicUsedEvent"
          seat-changed: "#/components/schemas/MatchSeatChangedEvent"
          seat-freed: "#/components/schemas/MatchSeatFreedEvent"
          seat-handed-over: "#/components/schemas/MatchSeatHandedOverEvent"
          seat-readied: "#/components/schemas/WarriorsVsCreepsSeatReadiedEvent"
          seat-resigned: "#/components/schemas/MatchSeatResignedEvent"
          seat-taken: "#/components/schemas/MatchSeatTakenEvent"
          seat-timed-out: "#/components/schemas/MatchSeatTimedOutEvent"
          shield-gained: "#/components/schemas/WarriorsVsCreepsShieldGainedEvent"
          shield-spent: "#/components/schemas/WarriorsVsCreepsShieldSpentEvent"
          slot-damaged: "#/components/schemas/WarriorsVsCreepsSlotDamagedEvent"
          slot-repaired: "#/components/schemas/WarriorsVsCreepsSlotRepairedEvent"
          slot-started: "#/components/schemas/WarriorsVsCreepsSlotStartedEvent"
          slots-swapped: "#/components/schemas/WarriorsVsCreepsSlotsSwappedEvent"
          squad-acted: "#/components/schemas/HeroesOfCodeSquadActedEvent"
          squad-damaged: "#/components/schemas/HeroesOfCodeSquadDamagedEvent"
          squad-healed: "#/components/schemas/HeroesOfCodeSquadHealedEvent"
          tank-detonated: "#/components/schemas/WarriorsVsCreepsTankDetonatedEvent"
          time-restored: "#/components/schemas/MatchTimeRestoredEvent"
          timer-expired: "#/components/schemas/MatchTimerExpiredEvent"
          trick-played: "#/components/schemas/TeaWarsTrickPlayedEvent"
          turn-began: "#/components/schemas/TeaWarsTurnBeganEvent"
          turn-ended: "#/components/schemas/AnyTurnEndedEvent"
          turn-passed: "#/components/schemas/AdjacentLandsTurnPassedEvent"
          upgrade-bought: "#/components/schemas/TeaWarsUpgradeBoughtEvent"
          valley-opened: "#/components/schemas/TeaWarsValleyOpenedEvent"
          walk-began: "#/components/schemas/WarriorsVsCreepsWalkBeganEvent"
          walk-blocked: "#/components/schemas/WarriorsVsCreepsWalkBlockedEvent"
          warrior-moved: "#/components/schemas/WarriorsVsCreepsWarriorMovedEvent"
          warrior-turned: "#/components/schemas/WarriorsVsCreepsWarriorTurnedEvent"
          worker-fired: "#/components/schemas/TeaWarsWorkerFiredEvent"
          worker-moved: "#/components/schemas/TeaWarsWorkerMovedEvent"
    NewerEvent:
      oneOf:
      - $ref: "#/components/schemas/UnknownEvent"
      discriminator:
        propertyName: type
        mapping:
          newer: "#/components/schemas/UnknownEvent"
    Event:
      anyOf:
      - $ref: "#/components/schemas/KnownEvent"
      - $ref: "#/components/schemas/NewerEvent"
      description: "A fact, with its sentence as `text`."
    UnknownMatchState:
      type: object
      properties:
        game:
          type: string
          not:
            enum:
            - adjacent-lands
            - heroes-of-code
            - necromancers
            - tea-wars
            - warriors-vs-creeps
      required:
      - game
      description: Its `game` is none that this document knows.
    KnownMatchState:
      oneOf:
      - $ref: "#/components/schemas/AdjacentLandsMatch"
      - $ref: "#/components/schemas/HeroesOfCodeMatch"
      - $ref: "#/components/schemas/NecromancersMatch"
      - $ref: "#/components/schemas/TeaWarsMatch"
      - $ref: "#/components/schemas/WarriorsVsCreepsMatch"
      discriminator:
        propertyName: game
        mapping:
          adjacent-lands: "#/components/schemas/AdjacentLandsMatch"
          heroes-of-code: "#/components/schemas/HeroesOfCodeMatch"
          necromancers: "#/components/schemas/NecromancersMatch"
          tea-wars: "#/components/schemas/TeaWarsMatch"
          warriors-vs-creeps: "#/components/schemas/WarriorsVsCreepsMatch"
    NewerMatchState:
      oneOf:
      - $ref: "#/components/schemas/UnknownMatchState"
      discriminator:
        propertyName: game
        mapping:
          newer: "#/components/schemas/UnknownMatchState"
    TournamentEntrantJoinedEvent:
      type: object
      properties:
        type:
          type: string
          const: entrant-joined
        number:
          type: integer
        text:
          type: string
      required:
      - type
      - number
      - text
      examples:
      - type: entrant-joined
        number: 1
        text: A sentence for players.
    TournamentEntrantWithdrewEvent:
      type: object
      properties:
        type:
          type: string
          const: entrant-withdrew
        number:
          type: integer
        removed:
          type: boolean
        text:
          type: string
      required:
      - type
      - number
      - removed
      - text
      examples:
      - type: entrant-withdrew
        number: 1
        removed: false
        text: A sentence for players.
    TournamentInvitationDroppedEvent:
      type: object
      properties:
        type:
          type: string
          const: invitation-dropped
        text:
          type: string
      required:
      - type
      - text
      examples:
      - type: invitation-dropped
        text: A sentence for players.
    TournamentMatchBegunEvent:
      type: object
      properties:
        type:
          type: string
          const: match-begun
        pairing:
          type: integer
        seated:
          type: array
          items:
            type: integer
        text:
          type: string
      required:
      - type
      - pairing
      - seated
      - text
      examples:
      - type: match-begun
        pairing: 1
        seated:
        - 1
        text: A sentence for players.
    TournamentPlayerInvitedEvent:
      type: object
      properties:
        type:
          type: string
          const: player-invited
        text:
          type: string
      required:
      - type
      - text
      examples:
      - type: player-invited
        text: A sentence for players.
    TournamentLogEnding:
      type: string
      enum:
      - played
      - bye
      - forfeit
      - aborted
      - settled
      - cancelled
    TournamentResultCountedEvent:
      type: object
      properties:
        type:
          type: string
          const: result-counted
        pairing:
          type: integer
        ending:
          $ref: "#/components/schemas/TournamentLogEnding"
        places:
          type: array
          items:
            type: integer
        text:
          type: string
      required:
      - type
      - pairing
      - ending
      - places
      - text
      examples:
      - type: result-counted
        pairing: 1
        ending: played
        places:
        - 1
        text: A sentence for players.
    TournamentLogTable:
      type: object
      properties:
        round:
          type: integer
        slot:
          type: integer
        entrants:
          type: array
          items:
            type: integer
      required:
      - round
      - slot
      - entrants
    TournamentTablesDrawnEvent:
      type: object
      properties:
        type:
          type: string
          const: tables-drawn
        tables:
          type: array
          items:
            $ref: "#/components/schemas/TournamentLogTable"
        text:
          type: string
      required:
      - type
      - tables
      - text
      examples:
      - type: tables-drawn
        tables:
        - round: 1
          slot: 1
          entrants:
          - 1
        text: A sentence for players.
    TournamentLogCause:
      type: string
      enum:
      - host
      - operator
      - too-few
    TournamentCancelledEvent:
      type: object
      properties:
        type:
          type: string
          const: tournament-cancelled
        cause:
          $ref: "#/components/schemas/TournamentLogCause"
        text:
          type: string
      required:
      - type
      - cause
      - text
      examples:
      - type: tournament-cancelled
        cause: host
        text: A sentence for players.
    TournamentCreatedEvent:
      type: object
      properties:
        type:
          type: string
          const: tournament-created
        text:
          type: string
      required:
      - type
      - text
      examples:
      - type: tournament-created
        text: A sentence for players.
    TournamentFinishedEvent:
      type: object
      properties:
        type:
          type: string
          const: tournament-finished
        winners:
          type: array
          items:
            type: integer
        text:
          type: string
      required:
      - type
      - winners
      - text
      examples:
      - type: tournament-finished
        winners:
        - 1
        text: A sentence for players.
    TournamentStartedEvent:
      type: object
      properties:
        type:
          type: string
          const: tournament-started
        seeding:
          type: array
          items:
            type: integer
        rounds:
          type: integer
        text:
          type: string
      required:
      - type
      - seeding
      - rounds
      - text
      examples:
      - type: tournament-started
        seeding:
        - 1
        rounds: 1
        text: A sentence for players.
    UnknownTournamentEvent:
      type: object
      properties:
        type:
          type: string
          not:
            enum:
            - entrant-joined
            - entrant-withdrew
            - invitation-dropped
            - match-begun
            - player-invited
            - result-counted
            - tables-drawn
            - tournament-cancelled
            - tournament-created
            - tournament-finished
            - tournament-started
        text:
          type: string
      required:
      - type
      - text
      description: Its `type` is none that this document knows.
    KnownTournamentEvent:
      oneOf:
      - $ref: "#/components/schemas/TournamentEntrantJoinedEvent"
      - $ref: "#/components/schemas/TournamentEntrantWithdrewEvent"
      - $ref: "#/components/schemas/TournamentInvitationDroppedEvent"
      - $ref: "#/components/schemas/TournamentMatchBegunEvent"
      - $ref: "#/components/schemas/TournamentPlayerInvitedEvent"
      - $ref: "#/components/schemas/TournamentResultCountedEvent"
      - $ref: "#/components/schemas/TournamentTablesDrawnEvent"
      - $ref: "#/components/schemas/TournamentCancelledEvent"
      - $ref: "#/components/schemas/TournamentCreatedEvent"
      - $ref: "#/components/schemas/TournamentFinishedEvent"
      - $ref: "#/components/schemas/TournamentStartedEvent"
      discriminator:
        propertyName: type
        mapping:
          entrant-joined: "#/components/schemas/TournamentEntrantJoinedEvent"
          entrant-withdrew: "#/components/schemas/TournamentEntrantWithdrewEvent"
          invitation-dropped: "#/components/schemas/TournamentInvitationDroppedEvent"
          match-begun: "#/components/schemas/TournamentMatchBegunEvent"
          player-invited: "#/components/schemas/TournamentPlayerInvitedEvent"
          result-counted: "#/components/schemas/TournamentResultCountedEvent"
          tables-drawn: "#/components/schemas/TournamentTablesDrawnEvent"
          tournament-cancelled: "#/components/schemas/TournamentCancelledEvent"
          tournament-created: "#/components/schemas/TournamentCreatedEvent"
          tournament-finished: "#/components/schemas/TournamentFinishedEvent"
          tournament-started: "#/components/schemas/TournamentStartedEvent"
    NewerTournamentEvent:
      oneOf:
      - $ref: "#/components/schemas/UnknownTournamentEvent"
      discriminator:
        propertyName: type
        mapping:
          newer: "#/components/schemas/UnknownTournamentEvent"
    TournamentEvent:
      anyOf:
      - $ref: "#/components/schemas/KnownTournamentEvent"
      - $ref: "#/components/schemas/NewerTournamentEvent"
      description: "A fact of a tournament, with its sentence as `text`. Numbers are\
        \ entrants'."
  requestBodies:
    Turn:
      description: "One command or several: text with one to a line, a JSON object,\
        \ or a JSON array of objects or of strings."
      content:
        text/plain:
          example: place-peasant d1 e2
          schema:
            type: string
        application/json:
          example:
          - type: place-peasant
            cell: d1
            second: e2
          schema:
            anyOf:
            - $ref: "#/components/schemas/Command"
            - type: array
              items:
                $ref: "#/components/schemas/Command"
            - type: array
              items:
                type: string
      required: true
  securitySchemes:
    ticket:
      type: apiKey
      description: From `POST /tickets`. It only reads.
      name: ticket
      in: query
    token:
      type: http
      description: "From `POST /players` or `POST /tokens`, with every right; or a\
        \ narrow one, from `POST /me/tokens` or the device flow. Each route's `x-scope`\
        \ says what a narrow one needs: `read`, `play`, `chat`, `matches` or `none`.\
        \ No narrow token has `account`."
      scheme: bearer
info:
  description: "Turn-based games played by mail. Create a player, authorise with its\
    \ token, create a match, and send turns to its `commands`. Public matches can\
    \ be read without a token. Lists are paged: `next` is the `cursor` of the following\
    \ page, and null on the last. A newer server may send types, codes and games that\
    \ this document lacks: each union has a case named `Newer…` for them."
  title: Turnpost
  version: "1"
tags:
- name: Players
  description: "Accounts, tokens and vacations."
- name: Games
  description: The catalogue.
- name: Lobby
  description: "Finding, creating, joining and leaving matches."
- name: Play
  description: "Turns, plans and proposals."
- name: Watch
  description: "A match at any version, its board and its log."
- name: Copies
  description: "Exports, imports and forks."
- name: Records
  description: Ratings and leaderboards.
- name: Notices
  description: Being told that it is your turn.
- name: Chat
  description: Messages and private notes.
- name: Operator
- name: Tournaments
paths:
  /api/v1/email-confirmations:
    post:
      summary: Confirm an address
      description: Does what the page behind the mailed link does.
      operationId: confirmAddress
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Confirmation"
        required: true
      responses:
        "204":
          description: It is confirmed.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token: []
      x-scope: none
  /api/v1/games:
    get:
      summary: List the games
      description: In the order of their ids.
      operationId: listGames
      tags:
      - Games
      parameters:
      - description: The `next` of the page before.
        name: cursor
        in: query
        schema:
          type: string
      - description: The most items on the page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
        name: limit
        in: query
      responses:
        "200":
          description: A page of games.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GamePage"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token: []
      - ticket: []
      x-scope: none
  /api/v1/games/{game}:
    get:
      summary: Read a game's rules and schemas
      description: "The schemas describe its options, commands, events and view."
      operationId: getGame
      tags:
      - Games
      parameters:
      - description: An id from `GET /games`.
        name: game
        in: path
        required: true
        schema:
          type: string
      responses:
        "200":
          description: The game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameDetails"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such game."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token: []
      - ticket: []
      x-scope: none
  /api/v1/games/{game}/best-results:
    get:
      summary: Read a game's best results
      description: "For a solo or co-operative game with a score: the ten best players\
        \ of each standard scenario."
      operationId: getBestResults
      tags:
      - Records
      parameters:
      - description: An id from `GET /games`.
        name: game
        in: path
        required: true
        schema:
          type: string
      responses:
        "200":
          description: The results.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BestResults"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such game."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token: []
      - ticket: []
      x-scope: none
  /api/v1/games/{game}/leaderboard:
    get:
      summary: Read a game's leaderboard
      description: "Settled ratings and then provisional ones, each the best first."
      operationId: getLeaderboard
      tags:
      - Records
      parameters:
      - description: An id from `GET /games`.
        name: game
        in: path
        required: true
        schema:
          type: string
      - description: The `next` of the page before.
        name: cursor
        in: query
        schema:
          type: string
      - description: The most items on the page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
        name: limit
        in: query
      responses:
        "200":
          description: A page of players.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LeaderPage"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such game."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token: []
      - ticket: []
      x-scope: none
  /api/v1/games/{game}/length:
    get:
      summary: Learn how many days a match takes
      description: "The first answer for some options may take a few seconds, and\
        \ is then kept."
      operationId: getMatchLength
      tags:
      - Games
      parameters:
      - description: An id from `GET /games`.
        name: game
        in: path
        required: true
        schema:
          type: string
      - description: "As a JSON object, of those that are a choice among names."
        name: options
        in: query
        schema:
          type: string
      - description: The fewest by default.
        name: seats
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 99
      responses:
        "200":
          description: The days.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchLength"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such game."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token: []
      - ticket: []
      x-scope: none
  /api/v1/games/{game}/picture.svg:
    get:
      summary: Show what a game looks like
      description: A position from a match between bots.
      operationId: getGamePicture
      tags:
      - Games
      parameters:
      - description: An id from `GET /games`.
        name: game
        in: path
        required: true
        schema:
          type: string
      responses:
        "200":
          description: The picture.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such game."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token: []
      - ticket: []
      x-scope: none
  /api/v1/imports:
    post:
      summary: Upload an export
      description: "Every command is decided again from the seed. The match is private,\
        \ unrated and the caller's, and its seats are only labels."
      operationId: importMatch
      tags:
      - Copies
      requestBody:
        description: The file.
        content:
          application/json:
            schema:
              type: object
        required: true
      responses:
        "201":
          description: The match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchState"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope matches."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the file is over 256 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "422":
          description: "`invalid-import`: the detail names the entry or the version."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid-import
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: the caller has imported too many today."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - matches
      x-scope: matches
  /api/v1/matches:
    get:
      summary: List matches
      description: "The public matches and the caller's own, newest first."
      operationId: listMatches
      tags:
      - Lobby
      parameters:
      - description: The `next` of the page before.
        name: cursor
        in: query
        schema:
          type: string
      - description: Only matches of this game.
        name: game
        in: query
        schema:
          type: string
      - description: Only matches that this player created or imported.
        name: host
        in: query
        schema:
          type: string
      - description: Only other people's rooms with a seat that the caller could take.
        name: joinable
        in: query
        schema:
          type: boolean
      - description: The most items on the page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
        name: limit
        in: query
      - description: Only matches in which this player has a seat.
        name: player
        in: query
        schema:
          type: string
      - description: Only matches with this status.
        name: status
        in: query
        schema:
          $ref: "#/components/schemas/Status"
      responses:
        "200":
          description: A page of matches.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchPage"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token:
        - read
      - ticket: []
      x-scope: read
    post:
      summary: Create a match
      description: "It starts as soon as every seat is taken, unless `autoStart` is\
        \ false."
      operationId: createMatch
      tags:
      - Lobby
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
        description: "Up to 255 ASCII characters. The same key and body get the first\
          \ successful answer again, with no second effect."
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewMatch"
        required: true
      responses:
        "201":
          description: The match.
          headers:
            Location:
              description: Its path.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchState"
        "400":
          description: "`malformed` or `invalid-options`: the detail names the field."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope matches."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "422":
          description: '`idempotency-key-reused`'
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: idempotency-key-reused
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: the caller has too many unfinished matches,\
            \ or has invited somebody too often."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - matches
      x-scope: matches
  /api/v1/matches/{id}:
    get:
      summary: Read a match
      description: "As the caller may see it now, or could have seen it at a version.\
        \ Its `ETag` is per viewer."
      operationId: getMatch
      tags:
      - Watch
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      - description: "With `include=log`: only the entries after this version. By\
          \ default they begin with the caller's last move."
        name: after
        in: query
        schema:
          type: integer
          minimum: 0
      - name: as
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 99
        description: "A seat, to see the match as it did. Until the match is over\
          \ the answer is `match-not-finished`."
      - name: at
        in: query
        schema:
          type: integer
          minimum: 1
        description: "A version, to see the match as it stood then."
      - description: "Whether the prompt is written below the board. In a PNG it is\
          \ not, unless this says so."
        schema:
          type: boolean
          default: true
        name: caption
        in: query
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum:
            - legal
            - log
            - board
        description: "Parts to add, with commas between them. All are of one version."
        style: form
        explode: false
      - description: "The invite code of a private match, which shows it while it\
          \ is open."
        name: invite
        in: query
        schema:
          type: string
      - description: "`narrow` is for a phone. An SVG is `wide` by default, and a\
          \ PNG `narrow`."
        schema:
          $ref: "#/components/schemas/Layout"
        name: layout
        in: query
      - name: step
        in: query
        schema:
          type: integer
          minimum: 1
        description: "With `at`: the match after only so many of that entry's events."
      - schema:
          $ref: "#/components/schemas/Theme"
        name: theme
        in: query
        description: The picture's colours. They are `light` by default.
      responses:
        "200":
          description: The match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchState"
        "304":
          description: It is what `If-None-Match` names.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token:
        - read
      - ticket: []
      x-scope: read
  /api/v1/matches/{id}/board.png:
    get:
      summary: Show the board as a PNG
      description: "The picture that letters carry, at twice its size. Here `layout`\
        \ is `narrow` and `caption` false by default."
      operationId: getBoardPng
      tags:
      - Watch
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      - name: as
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 99
        description: "A seat, to see the match as it did. Until the match is over\
          \ the answer is `match-not-finished`."
      - name: at
        in: query
        schema:
          type: integer
          minimum: 1
        description: "A version, to see the match as it stood then."
      - description: "Whether the prompt is written below the board. In a PNG it is\
          \ not, unless this says so."
        schema:
          type: boolean
          default: true
        name: caption
        in: query
      - description: "`narrow` is for a phone. An SVG is `wide` by default, and a\
          \ PNG `narrow`."
        schema:
          $ref: "#/components/schemas/Layout"
        name: layout
        in: query
      - name: step
        in: query
        schema:
          type: integer
          minimum: 1
        description: "With `at`: the match after only so many of that entry's events."
      - schema:
          $ref: "#/components/schemas/Theme"
        name: theme
        in: query
        description: The picture's colours. They are `light` by default.
      responses:
        "200":
          description: The board.
          content:
            image/png:
              schema:
                format: binary
                type: string
        "304":
          description: It is what `If-None-Match` names.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token:
        - read
      - ticket: []
      x-scope: read
  /api/v1/matches/{id}/board.svg:
    get:
      summary: Show the board as a picture
      description: Its parts carry the ids that the `clicks` of legal commands name.
      operationId: getBoardPicture
      tags:
      - Watch
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      - name: as
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 99
        description: "A seat, to see the match as it did. Until the match is over\
          \ the answer is `match-not-finished`."
      - name: at
        in: query
        schema:
          type: integer
          minimum: 1
        description: "A version, to see the match as it stood then."
      - description: "Whether the prompt is written below the board. In a PNG it is\
          \ not, unless this says so."
        schema:
          type: boolean
          default: true
        name: caption
        in: query
      - description: "`narrow` is for a phone. An SVG is `wide` by default, and a\
          \ PNG `narrow`."
        schema:
          $ref: "#/components/schemas/Layout"
        name: layout
        in: query
      - name: step
        in: query
        schema:
          type: integer
          minimum: 1
        description: "With `at`: the match after only so many of that entry's events."
      - schema:
          $ref: "#/components/schemas/Theme"
        name: theme
        in: query
        description: The picture's colours. They are `light` by default.
      responses:
        "200":
          description: The board.
          content:
            image/svg+xml:
              schema:
                type: string
        "304":
          description: It is what `If-None-Match` names.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token:
        - read
      - ticket: []
      x-scope: read
  /api/v1/matches/{id}/board.txt:
    get:
      summary: Show the board as text
      description: "For a terminal: the seats, the position and the prompt."
      operationId: getBoardText
      tags:
      - Watch
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      - name: as
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 99
        description: "A seat, to see the match as it did. Until the match is over\
          \ the answer is `match-not-finished`."
      - name: at
        in: query
        schema:
          type: integer
          minimum: 1
        description: "A version, to see the match as it stood then."
      - name: step
        in: query
        schema:
          type: integer
          minimum: 1
        description: "With `at`: the match after only so many of that entry's events."
      responses:
        "200":
          description: The board.
          content:
            text/plain;charset=UTF-8:
              schema:
                type: string
        "304":
          description: It is what `If-None-Match` names.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token:
        - read
      - ticket: []
      x-scope: read
  /api/v1/matches/{id}/commands:
    post:
      summary: Submit a turn
      description: "If one command is refused, none is stored. Commands after one\
        \ that rolls, draws or reveals are not looked at, and come back in `unplayed`."
      operationId: submitTurn
      tags:
      - Play
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      - description: "With `include=log`: only the entries after this version. The\
          \ default is `seen`."
        name: after
        in: query
        schema:
          type: integer
          minimum: 0
      - description: "Whether the prompt is written below the board. In a PNG it is\
          \ not, unless this says so."
        schema:
          type: boolean
          default: true
        name: caption
        in: query
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum:
            - legal
            - log
            - board
        description: "Parts to add, with commas between them. All are of one version."
        style: form
        explode: false
      - description: "`narrow` is for a phone. An SVG is `wide` by default, and a\
          \ PNG `narrow`."
        schema:
          $ref: "#/components/schemas/Layout"
        name: layout
        in: query
      - name: seen
        in: query
        schema:
          type: integer
          minimum: 0
        description: "The version that the caller decided on. If their turn began\
          \ after it, or they have moved since, the answer is `stale`."
      - schema:
          $ref: "#/components/schemas/Theme"
        name: theme
        in: query
        description: The picture's colours. They are `light` by default.
      - name: Idempotency-Key
        in: header
        schema:
          type: string
        description: "Up to 255 ASCII characters. The same key and body get the first\
          \ successful answer again, with no second effect."
      requestBody:
        $ref: "#/components/requestBodies/Turn"
      responses:
        "200":
          description: The entries are on disk.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TurnAnswer"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-seated`; or `insufficient-scope`: the token lacks the\
            \ scope play."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-seated
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`not-your-turn`, `stale` or `match-not-running`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: not-your-turn
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "422":
          description: "`illegal-command`, with the broken rule and the command's\
            \ `index`; or `idempotency-key-reused`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: illegal-command
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - play
      x-scope: play
  /api/v1/matches/{id}/export:
    get:
      summary: Download a match that is over
      description: "One JSON file with the seed and the whole log, which `verify`\
        \ and `replay` read without a server."
      operationId: exportMatch
      tags:
      - Copies
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      responses:
        "200":
          description: The file.
          content:
            application/json:
              schema:
                type: object
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: '`match-not-finished`'
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-not-finished
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token:
        - read
      - ticket: []
      x-scope: read
  /api/v1/matches/{id}/forks:
    post:
      summary: Play on from a version
      description: "The fork is unrated, has a new seed, and is as visible as its\
        \ source."
      operationId: forkMatch
      tags:
      - Copies
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewFork"
        required: true
      responses:
        "201":
          description: The fork.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchState"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope matches."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-not-finished`: it has secrets; or `match-not-running`:\
            \ the game is over at that version."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-not-finished
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: the caller has too many unfinished matches,\
            \ or has forked too many today."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - matches
      x-scope: matches
  /api/v1/matches/{id}/frames:
    get:
      summary: Show entries event by event
      description: "A frame of version `after`, and one for each event of the entries\
        \ that follow. The list ends with the entry that takes it to 150 frames; ask\
        \ again for more."
      operationId: listFrames
      tags:
      - Watch
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      - name: after
        in: query
        schema:
          type: integer
          minimum: 0
        description: Only the entries after this version.
      - name: as
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 99
        description: "A seat, to see the match as it did. Until the match is over\
          \ the answer is `match-not-finished`."
      - schema:
          $ref: "#/components/schemas/Layout"
        name: layout
        in: query
        description: "`narrow` is for a phone, and `wide` the default."
      - description: "The most entries. One, by default."
        name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 500
      - schema:
          $ref: "#/components/schemas/Theme"
        name: theme
        in: query
        description: The picture's colours. They are `light` by default.
      responses:
        "200":
          description: The frames.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FrameList"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token:
        - read
      - ticket: []
      x-scope: read
  /api/v1/matches/{id}/join:
    post:
      summary: Take a seat
      description: "The one that is held for the caller, even a bot's in a running\
        \ match, or else the first open one."
      operationId: joinMatch
      tags:
      - Lobby
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Joining"
      responses:
        "200":
          description: The match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchState"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope matches."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-full`, `already-seated` or `match-not-open`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-full
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: the caller has too many unfinished matches."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - matches
      x-scope: matches
  /api/v1/matches/{id}/leave:
    post:
      summary: Leave before the start
      description: "A player frees their seat, an invitee declines theirs, and the\
        \ host calls the match off."
      operationId: leaveMatch
      tags:
      - Lobby
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      responses:
        "200":
          description: The match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchState"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-seated`; or `insufficient-scope`: the token lacks the\
            \ scope matches."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-seated
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: '`match-not-open`'
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-not-open
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - matches
      x-scope: matches
  /api/v1/matches/{id}/legal:
    get:
      summary: List what you may submit now
      description: "The list is whole, not paged."
      operationId: listLegalCommands
      tags:
      - Play
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      responses:
        "200":
          description: The prompt and the commands.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LegalCommands"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token:
        - read
      - ticket: []
      x-scope: read
  /api/v1/matches/{id}/log:
    get:
      summary: Read the log
      description: "Oldest first, as the caller may see it."
      operationId: listLog
      tags:
      - Watch
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      - name: after
        in: query
        schema:
          type: integer
          minimum: 0
        description: Only the entries after this version.
      - name: as
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 99
        description: "A seat, to see the match as it did. Until the match is over\
          \ the answer is `match-not-finished`."
      - description: The `next` of the page before.
        name: cursor
        in: query
        schema:
          type: string
      - description: The most items on the page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
        name: limit
        in: query
      - name: wait
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 60
        description: "While there is nothing to show, holds the request for up to\
          \ this many seconds."
      responses:
        "200":
          description: A page of entries.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LogPage"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token:
        - read
      - ticket: []
      x-scope: read
  /api/v1/matches/{id}/messages:
    post:
      summary: Write to the other players
      description: Each gets a notice. The match's version stays as it is.
      operationId: sendMessage
      tags:
      - Chat
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      - name: Idempotency-Key
        in: header
        schema:
          type: string
        description: "Up to 255 ASCII characters. The same key and body get the first\
          \ successful answer again, with no second effect."
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewMessage"
        required: true
      responses:
        "201":
          description: The message.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Message"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-seated`; or `insufficient-scope`: the token lacks the\
            \ scope chat."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-seated
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "422":
          description: '`idempotency-key-reused`'
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: idempotency-key-reused
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - chat
      x-scope: chat
    get:
      summary: Read the chat
      description: Oldest first. It is for the players alone.
      operationId: listMessages
      tags:
      - Chat
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      - description: The `next` of the page before.
        name: cursor
        in: query
        schema:
          type: string
      - description: The most items on the page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
        name: limit
        in: query
      responses:
        "200":
          description: A page of messages.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MessagePage"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-seated`; or `insufficient-scope`: the token lacks the\
            \ scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-seated
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - read
      - ticket: []
      x-scope: read
  /api/v1/matches/{id}/note:
    get:
      summary: Read your note
      description: Nobody else can.
      operationId: getNote
      tags:
      - Chat
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      responses:
        "200":
          description: The note.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Note"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-seated`; or `insufficient-scope`: the token lacks the\
            \ scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-seated
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - read
      - ticket: []
      x-scope: read
    put:
      summary: Replace your note
      description: The match's version stays as it is.
      operationId: keepNote
      tags:
      - Chat
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Note"
        required: true
      responses:
        "200":
          description: The note.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Note"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-seated`; or `insufficient-scope`: the token lacks the\
            \ scope chat."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-seated
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - chat
      x-scope: chat
  /api/v1/matches/{id}/plan:
    put:
      summary: Replace your plan
      description: "It is followed from your next turn on. Its commands are checked\
        \ for form now, and judged when their time comes."
      operationId: savePlan
      tags:
      - Play
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      - name: seen
        in: query
        schema:
          type: integer
          minimum: 0
        description: "The version that the caller decided on. If their turn began\
          \ after it, or they have moved since, the answer is `stale`."
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ConditionalMoves"
        required: true
      responses:
        "200":
          description: "The plan, in standard notation."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ConditionalMoves"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-seated`; or `insufficient-scope`: the token lacks the\
            \ scope play."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-seated
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: '`stale` or `match-not-running`'
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: stale
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - play
      x-scope: play
    get:
      summary: Read your plan
      description: Nobody else can.
      operationId: getPlan
      tags:
      - Play
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      responses:
        "200":
          description: "The plan, with no steps if there is none."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ConditionalMoves"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-seated`; or `insufficient-scope`: the token lacks the\
            \ scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-seated
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - read
      - ticket: []
      x-scope: read
    delete:
      summary: Give up your plan
      description: Also if there is none.
      operationId: deletePlan
      tags:
      - Play
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      responses:
        "204":
          description: There is none now.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-seated`; or `insufficient-scope`: the token lacks the\
            \ scope play."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-seated
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - play
      x-scope: play
  /api/v1/matches/{id}/preview:
    post:
      summary: See what a turn would do
      description: "Nothing is stored. It stops before the first step that rolls,\
        \ draws or reveals, and then says `uncertain`."
      operationId: previewTurn
      tags:
      - Play
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      - name: seen
        in: query
        schema:
          type: integer
          minimum: 0
        description: "The version that the caller decided on. If their turn began\
          \ after it, or they have moved since, the answer is `stale`."
      requestBody:
        $ref: "#/components/requestBodies/Turn"
      responses:
        "200":
          description: The match and the entries as they would be.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TurnAnswer"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-seated`; or `insufficient-scope`: the token lacks the\
            \ scope play."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-seated
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`not-your-turn`, `stale` or `match-not-running`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: not-your-turn
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "422":
          description: "`illegal-command`, with the broken rule and the command's\
            \ `index`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: illegal-command
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - play
      x-scope: play
  /api/v1/matches/{id}/preview/board.svg:
    post:
      summary: Show a preview as a picture
      description: The board as `preview` would leave it. Refusals are the same as
        there.
      operationId: previewBoardPicture
      tags:
      - Play
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      - description: "Whether the prompt is written below the board. In a PNG it is\
          \ not, unless this says so."
        schema:
          type: boolean
          default: true
        name: caption
        in: query
      - description: "`narrow` is for a phone. An SVG is `wide` by default, and a\
          \ PNG `narrow`."
        schema:
          $ref: "#/components/schemas/Layout"
        name: layout
        in: query
      - schema:
          $ref: "#/components/schemas/Theme"
        name: theme
        in: query
        description: The picture's colours. They are `light` by default.
      requestBody:
        $ref: "#/components/requestBodies/Turn"
      responses:
        "200":
          description: The board.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope play."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "422":
          description: "`illegal-command`, with the broken rule and the command's\
            \ `index`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: illegal-command
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - play
      x-scope: play
  /api/v1/matches/{id}/preview/board.txt:
    post:
      summary: Show a preview as text
      description: The board as `preview` would leave it. Refusals are the same as
        there.
      operationId: previewBoardText
      tags:
      - Play
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      requestBody:
        $ref: "#/components/requestBodies/Turn"
      responses:
        "200":
          description: The board.
          content:
            text/plain;charset=UTF-8:
              schema:
                type: string
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope play."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "422":
          description: "`illegal-command`, with the broken rule and the command's\
            \ `index`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: illegal-command
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - play
      x-scope: play
  /api/v1/matches/{id}/preview/frames:
    post:
      summary: Show a preview event by event
      description: "A frame of the match as it stands, and one for each event of `preview`.\
        \ Refusals are the same as there."
      operationId: previewFrames
      tags:
      - Watch
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      - schema:
          $ref: "#/components/schemas/Layout"
        name: layout
        in: query
        description: "`narrow` is for a phone, and `wide` the default."
      - schema:
          $ref: "#/components/schemas/Theme"
        name: theme
        in: query
        description: The picture's colours. They are `light` by default.
      requestBody:
        $ref: "#/components/requestBodies/Turn"
      responses:
        "200":
          description: The frames.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FrameList"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope play."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "422":
          description: "`illegal-command`, with the broken rule and the command's\
            \ `index`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: illegal-command
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - play
      x-scope: play
  /api/v1/matches/{id}/proposals:
    post:
      summary: "Propose a takeback, a draw, an abort or a pause"
      description: "It needs every other person's consent. A takeback or an abort\
        \ lapses with any move, and the others when somebody moves who has yet to\
        \ answer. Bots agree to all but a draw."
      operationId: propose
      tags:
      - Play
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      - name: seen
        in: query
        schema:
          type: integer
          minimum: 0
        description: "The version that the caller decided on. If their turn began\
          \ after it, or they have moved since, the answer is `stale`."
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewProposal"
        required: true
      responses:
        "201":
          description: "The match, which lists the proposal while it is open."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchState"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-seated`; or `insufficient-scope`: the token lacks the\
            \ scope play."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-seated
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: '`match-not-running` or `stale`'
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-not-running
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "422":
          description: "`illegal-command`: there is nothing to take back, a roll lies\
            \ between, or the game has no draw."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: illegal-command
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: the caller has made too many in this match,\
            \ or the same one since the last move."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - play
      x-scope: play
  /api/v1/matches/{id}/proposals/{n}/accept:
    post:
      summary: Agree to a proposal
      description: With the last consent it takes effect.
      operationId: acceptProposal
      tags:
      - Play
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      - name: "n"
        in: path
        required: true
        schema:
          type: integer
          minimum: 0
        description: The proposal's number.
      responses:
        "200":
          description: The match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchState"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-seated`; or `insufficient-scope`: the token lacks the\
            \ scope play."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-seated
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`stale`: it is no longer open; `not-your-turn`: it is the\
            \ caller's own; or `match-not-running`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: stale
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - play
      x-scope: play
  /api/v1/matches/{id}/proposals/{n}/decline:
    post:
      summary: Turn a proposal down
      description: Or withdraw your own.
      operationId: declineProposal
      tags:
      - Play
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      - name: "n"
        in: path
        required: true
        schema:
          type: integer
          minimum: 0
        description: The proposal's number.
      responses:
        "200":
          description: The match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchState"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-seated`; or `insufficient-scope`: the token lacks the\
            \ scope play."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-seated
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`stale`: it is no longer open; or `match-not-running`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: stale
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - play
      x-scope: play
  /api/v1/matches/{id}/rematch:
    post:
      summary: Play again
      description: "Opens a match with the same people and terms, each one seat further\
        \ on, and invites the others."
      operationId: askForRematch
      tags:
      - Lobby
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      responses:
        "200":
          description: "Somebody had asked already, and the caller now has their seat\
            \ in that match."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchState"
        "201":
          description: The new match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchState"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-seated`; or `insufficient-scope`: the token lacks the\
            \ scope matches."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-seated
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-not-finished`; or `match-full`: the caller has declined\
            \ it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-not-finished
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - matches
      x-scope: matches
  /api/v1/matches/{id}/resign:
    post:
      summary: Give up your seat
      description: "That ends a solo match or a duel. Otherwise a bot plays on, until\
        \ no person is left."
      operationId: resignMatch
      tags:
      - Lobby
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      responses:
        "200":
          description: The match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchState"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-seated`; or `insufficient-scope`: the token lacks the\
            \ scope play."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-seated
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: '`match-not-running`'
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-not-running
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - play
      x-scope: play
  /api/v1/matches/{id}/review:
    get:
      summary: Read the review
      description: It is not found until somebody has asked for it.
      operationId: getReview
      tags:
      - Watch
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      responses:
        "200":
          description: "The review, or how far it has come."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchReview"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token:
        - read
      - ticket: []
      x-scope: read
    post:
      summary: Ask for a review
      description: "It is made once, while no bot has a turn to play. A player may\
        \ ask for ten new ones a day, by default."
      operationId: askForReview
      tags:
      - Watch
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      responses:
        "200":
          description: It is done already.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchReview"
        "202":
          description: It is waiting.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchReview"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope matches."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: '`match-not-finished`'
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-not-finished
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - matches
      x-scope: matches
  /api/v1/matches/{id}/rounds:
    get:
      summary: Divide the log into rounds
      description: It covers up to 500 entries; ask again for more.
      operationId: listRounds
      tags:
      - Watch
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      - name: after
        in: query
        schema:
          type: integer
          minimum: 0
        description: Only the entries after this version.
      responses:
        "200":
          description: "The rounds, oldest first."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RoundList"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token:
        - read
      - ticket: []
      x-scope: read
  /api/v1/matches/{id}/seats/{n}:
    put:
      summary: Change who has a seat
      description: "For the host, before the start. After it, the host or the seat's\
        \ leaver may offer a bot's seat to `@name`, and withdraw that with `bot`."
      operationId: changeSeat
      tags:
      - Lobby
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      - description: "The seat, from 1."
        name: "n"
        in: path
        required: true
        schema:
          type: integer
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SeatChange"
        required: true
      responses:
        "200":
          description: The match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchState"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-host`; or `insufficient-scope`: the token lacks the scope\
            \ matches."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-host
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: '`match-not-open`'
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-not-open
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: the caller has invited somebody too often."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - matches
      x-scope: matches
  /api/v1/matches/{id}/start:
    post:
      summary: Start with those who are seated
      description: "For the host. Empty seats are dropped, and the seats after them\
        \ move up."
      operationId: startMatch
      tags:
      - Lobby
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      responses:
        "200":
          description: The match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchState"
        "400":
          description: "`invalid-options`: the options do not fit this many seats."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: invalid-options
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-host`; or `insufficient-scope`: the token lacks the scope\
            \ matches."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-host
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: '`too-few-players` or `match-not-open`'
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: too-few-players
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - matches
      x-scope: matches
  /api/v1/matches/{id}/stream:
    get:
      summary: Follow the log
      description: "Server-sent events, one for each entry, whose `id` is its version.\
        \ It ends with the match."
      operationId: streamLog
      tags:
      - Watch
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      - name: after
        in: query
        schema:
          type: integer
          minimum: 0
        description: Only the entries after this version.
      - name: Last-Event-ID
        in: header
        schema:
          type: string
        description: The `id` of the last event that was received. The stream goes
          on after it.
      responses:
        "200":
          description: The stream.
          content:
            text/event-stream:
              schema:
                type: string
                contentMediaType: application/json
                contentSchema:
                  $ref: "#/components/schemas/LogEntry"
        "204":
          description: "The match is over and there is no later entry, so do not connect\
            \ again."
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: the caller has too many streams open."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token:
        - read
      - ticket: []
      x-scope: read
  /api/v1/matches/{id}/what-if:
    post:
      summary: Try out everybody's moves
      description: "Each command is played for the seat that is then to move, and\
        \ nothing is stored. The body may be empty."
      operationId: tryMoves
      tags:
      - Play
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      - description: "Whether the prompt is written below the board. In a PNG it is\
          \ not, unless this says so."
        schema:
          type: boolean
          default: true
        name: caption
        in: query
      - description: "`narrow` is for a phone. An SVG is `wide` by default, and a\
          \ PNG `narrow`."
        schema:
          $ref: "#/components/schemas/Layout"
        name: layout
        in: query
      - name: seen
        in: query
        schema:
          type: integer
          minimum: 0
        description: "The version that the caller decided on. If their turn began\
          \ after it, or they have moved since, the answer is `stale`."
      - schema:
          $ref: "#/components/schemas/Theme"
        name: theme
        in: query
        description: The picture's colours. They are `light` by default.
      requestBody:
        $ref: "#/components/requestBodies/Turn"
      responses:
        "200":
          description: "The position, and what could be played in it."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WhatIf"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-seated`; or `insufficient-scope`: the token lacks the\
            \ scope play."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-seated
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: '`stale` or `match-not-running`'
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: stale
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "422":
          description: "`illegal-command`, with the command's `index`; or without\
            \ one, if the game has secrets"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: illegal-command
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - play
      x-scope: play
  /api/v1/me:
    get:
      summary: Read your account
      description: Nobody else sees the address.
      operationId: getProfile
      tags:
      - Players
      responses:
        "200":
          description: The account.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Profile"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - read
      - ticket: []
      x-scope: read
    delete:
      summary: Delete your account
      description: "You give up your running matches. Your name, address, messages\
        \ and notes are removed; the logs stay."
      operationId: deleteAccount
      tags:
      - Players
      responses:
        "204":
          description: It is deleted.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token is a narrow one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
    patch:
      summary: "Change your address, password, mail or time zone"
      description: "All of the change is made, or none."
      operationId: changeProfile
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ProfileChange"
        required: true
      responses:
        "200":
          description: The account as it is now.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Profile"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`wrong-password`; or `insufficient-scope`: the token is a\
            \ narrow one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: wrong-password
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
  /api/v1/me/blocks:
    get:
      summary: List the players whom you have blocked
      description: Oldest first.
      operationId: listBlocks
      tags:
      - Players
      parameters:
      - description: The `next` of the page before.
        name: cursor
        in: query
        schema:
          type: string
      - description: The most items on the page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
        name: limit
        in: query
      responses:
        "200":
          description: A page of players.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BlockPage"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token is a narrow one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      - ticket: []
      x-scope: account
  /api/v1/me/blocks/{name}:
    delete:
      summary: Lift a block
      description: It does no harm if there is none.
      operationId: unblockPlayer
      tags:
      - Players
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
        description: "A player's name, in any letter case."
      responses:
        "204":
          description: They are not blocked.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token is a narrow one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such player."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
    put:
      summary: Block a player
      description: "Their invitations and messages no longer reach you, and they cannot\
        \ join your rooms. They are not told."
      operationId: blockPlayer
      tags:
      - Players
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
        description: "A player's name, in any letter case."
      responses:
        "204":
          description: They are blocked.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token is a narrow one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such player."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
  /api/v1/me/devices/{code}:
    get:
      summary: See what a program asks for
      description: The page at `verification_uri` shows this before the player answers.
      operationId: getDeviceRequest
      tags:
      - Players
      parameters:
      - name: code
        in: path
        required: true
        schema:
          type: string
        description: "The code that the program shows, in any letter case."
      responses:
        "200":
          description: The request.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeviceRequest"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token is a narrow one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: no program waits with that code."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      - ticket: []
      x-scope: account
  /api/v1/me/devices/{code}/approve:
    post:
      summary: Let a program act for you
      description: It gets its token when it next asks.
      operationId: approveDevice
      tags:
      - Players
      parameters:
      - name: code
        in: path
        required: true
        schema:
          type: string
        description: "The code that the program shows, in any letter case."
      responses:
        "200":
          description: What has been approved.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeviceRequest"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token is a narrow one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: no program waits with that code."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
  /api/v1/me/devices/{code}/deny:
    post:
      summary: Turn a program away
      description: It is told `access_denied`.
      operationId: denyDevice
      tags:
      - Players
      parameters:
      - name: code
        in: path
        required: true
        schema:
          type: string
        description: "The code that the program shows, in any letter case."
      responses:
        "200":
          description: What has been denied.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeviceRequest"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token is a narrow one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: no program waits with that code."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
  /api/v1/me/export:
    get:
      summary: Download all that the server holds about you
      description: "A ZIP file, written as it is sent: a file of JSON lines for each\
        \ kind of record, the export of each match that is over, and the log of each\
        \ other one as you may see it."
      operationId: exportAccount
      tags:
      - Players
      responses:
        "200":
          description: The file.
          content:
            application/zip:
              schema:
                format: binary
                type: string
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token is a narrow one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      - ticket: []
      x-scope: account
  /api/v1/me/inbox:
    get:
      summary: List the matches that wait for you
      description: "The nearest deadline comes first, and then those with none, the\
        \ longest wait first. With `include`, a page has 10 at most."
      operationId: listInbox
      tags:
      - Notices
      parameters:
      - description: "Whether the prompt is written below the board. In a PNG it is\
          \ not, unless this says so."
        schema:
          type: boolean
          default: true
        name: caption
        in: query
      - description: The `next` of the page before.
        name: cursor
        in: query
        schema:
          type: string
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum:
            - legal
            - log
            - board
        description: "Parts to add, with commas between them. All are of one version."
        style: form
        explode: false
      - description: "`narrow` is for a phone. An SVG is `wide` by default, and a\
          \ PNG `narrow`."
        schema:
          $ref: "#/components/schemas/Layout"
        name: layout
        in: query
      - description: The most items on the page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
        name: limit
        in: query
      - schema:
          $ref: "#/components/schemas/Theme"
        name: theme
        in: query
        description: The picture's colours. They are `light` by default.
      - name: wait
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 60
        description: "While there is nothing to show, holds the request for up to\
          \ this many seconds."
      responses:
        "200":
          description: A page of matches.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InboxPage"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - read
      - ticket: []
      x-scope: read
  /api/v1/me/invitations:
    get:
      summary: List the matches that hold a seat for you
      description: "Newest first. Accept with `join`, decline with `leave`."
      operationId: listInvitations
      tags:
      - Players
      parameters:
      - description: The `next` of the page before.
        name: cursor
        in: query
        schema:
          type: string
      - description: The most items on the page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
        name: limit
        in: query
      responses:
        "200":
          description: A page of matches.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchPage"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - read
      - ticket: []
      x-scope: read
  /api/v1/me/stream:
    get:
      summary: Follow your notices
      description: "Server-sent events, each a `Notice`. It opens with a `your-turn`\
        \ for each match in the inbox."
      operationId: streamNotices
      tags:
      - Notices
      parameters:
      - description: "As `Last-Event-ID`, which wins."
        name: after
        in: query
        schema:
          type: integer
          minimum: 0
      - name: Last-Event-ID
        in: header
        schema:
          type: string
        description: The `id` of the last event that was received. The stream goes
          on after it.
      responses:
        "200":
          description: The stream.
          content:
            text/event-stream:
              schema:
                type: string
                contentMediaType: application/json
                contentSchema:
                  $ref: "#/components/schemas/Notice"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: the caller has too many streams open."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - read
      - ticket: []
      x-scope: read
  /api/v1/me/tokens:
    get:
      summary: List your tokens
      description: Oldest first.
      operationId: listTokens
      tags:
      - Players
      parameters:
      - description: The `next` of the page before.
        name: cursor
        in: query
        schema:
          type: string
      - description: The most items on the page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
        name: limit
        in: query
      responses:
        "200":
          description: A page of tokens.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TokenPage"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token is a narrow one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      - ticket: []
      x-scope: account
    post:
      summary: Make a narrow token
      description: "For a program. Whatever its scopes, it cannot manage the account\
        \ or make tokens."
      operationId: makeToken
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TokenRequest"
        required: true
      responses:
        "201":
          description: The new token.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewToken"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token is a narrow one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: the caller has too many narrow tokens."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
  /api/v1/me/tokens/{id}:
    delete:
      summary: Revoke a token
      description: "It stops working at once, on every node."
      operationId: revokeToken
      tags:
      - Players
      parameters:
      - description: The token's id.
        name: id
        in: path
        required: true
        schema:
          type: string
      responses:
        "204":
          description: It is revoked.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token is a narrow one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: you have no such token."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
  /api/v1/me/updates/stream:
    get:
      summary: Follow all your matches and notices
      description: "Server-sent events, each an `Update`. It opens with `hello`, and\
        \ then with every match that waits for you and its `your-turn`."
      operationId: streamUpdates
      tags:
      - Notices
      parameters:
      - description: "Whether the prompt is written below the board. In a PNG it is\
          \ not, unless this says so."
        schema:
          type: boolean
          default: true
        name: caption
        in: query
      - name: include
        in: query
        schema:
          type: array
          items:
            type: string
            enum:
            - legal
            - log
            - board
        description: "Parts to add, with commas between them. All are of one version."
        style: form
        explode: false
      - description: "`narrow` is for a phone. An SVG is `wide` by default, and a\
          \ PNG `narrow`."
        schema:
          $ref: "#/components/schemas/Layout"
        name: layout
        in: query
      - description: "As `Last-Event-ID`, which wins."
        name: resume
        in: query
        schema:
          type: string
      - schema:
          $ref: "#/components/schemas/Theme"
        name: theme
        in: query
        description: The picture's colours. They are `light` by default.
      - name: Last-Event-ID
        in: header
        schema:
          type: string
        description: The `id` of the last event that was received. The stream goes
          on after it.
      responses:
        "200":
          description: The stream.
          content:
            text/event-stream:
              schema:
                type: string
                contentMediaType: application/json
                contentSchema:
                  $ref: "#/components/schemas/Update"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: the caller has too many streams open."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - read
      - ticket: []
      x-scope: read
  /api/v1/me/vacation:
    put:
      summary: Pause your clocks
      description: "Begins a vacation now, or moves the end of the one under way.\
        \ A game's own timer does not pause."
      operationId: takeVacation
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewVacation"
        required: true
      responses:
        "200":
          description: Every running match with a clock has logged it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Vacation"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token is a narrow one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: the caller has changed their vacation too\
            \ often."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
    delete:
      summary: Resume your clocks
      description: The days that were not used can be taken later.
      operationId: endVacation
      tags:
      - Players
      responses:
        "204":
          description: Your clocks are running.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token is a narrow one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
  /api/v1/me/webhooks:
    get:
      summary: List your webhooks
      description: "Oldest first, with how their calls are faring."
      operationId: listWebhooks
      tags:
      - Notices
      parameters:
      - description: The `next` of the page before.
        name: cursor
        in: query
        schema:
          type: string
      - description: The most items on the page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
        name: limit
        in: query
      responses:
        "200":
          description: A page of webhooks.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookPage"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token is a narrow one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      - ticket: []
      x-scope: account
    post:
      summary: Add a webhook
      description: "Each of your notices is posted to it, signed as Standard Webhooks\
        \ says."
      operationId: addWebhook
      tags:
      - Notices
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewWebhook"
        required: true
      responses:
        "201":
          description: Its id and secret.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookSecret"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token is a narrow one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: the caller has too many webhooks."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
  /api/v1/me/webhooks/{id}:
    delete:
      summary: Delete a webhook
      description: Calls that wait for it are dropped.
      operationId: deleteWebhook
      tags:
      - Notices
      parameters:
      - description: The webhook's id.
        name: id
        in: path
        required: true
        schema:
          type: string
      responses:
        "204":
          description: It is deleted.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token is a narrow one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: you have no such webhook."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
  /api/v1/oauth/device-authorization:
    post:
      summary: Ask a player for a token
      description: Begins the device flow of RFC 8628. The body may be a form or JSON.
      operationId: authorizeDevice
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DeviceAuthorizationRequest"
          application/x-www-form-urlencoded:
            schema:
              $ref: "#/components/schemas/DeviceAuthorizationRequest"
        required: true
      responses:
        "200":
          description: The codes.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeviceAuthorization"
        "400":
          description: '`invalid_request` or `invalid_scope`; a body that is not text
            is `malformed`.'
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token: []
      x-scope: none
  /api/v1/oauth/token:
    post:
      summary: Collect an approved token
      description: Ask every `interval` seconds while the error is `authorization_pending`
        or `slow_down`.
      operationId: collectToken
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DeviceTokenRequest"
          application/x-www-form-urlencoded:
            schema:
              $ref: "#/components/schemas/DeviceTokenRequest"
        required: true
      responses:
        "200":
          description: "The token, this once."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeviceToken"
        "400":
          description: "`authorization_pending`, `slow_down`, `access_denied`, `expired_token`,\
            \ `invalid_grant`, `invalid_request` or `unsupported_grant_type`; a body\
            \ that is not text is `malformed`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token: []
      x-scope: none
  /api/v1/operator/acts:
    get:
      summary: Read what operators have done
      description: Newest first.
      operationId: listOperatorActs
      tags:
      - Operator
      parameters:
      - description: The `next` of the page before.
        name: cursor
        in: query
        schema:
          type: string
      - description: The most items on the page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
        name: limit
        in: query
      responses:
        "200":
          description: A page of acts.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ActPage"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-operator`; or `insufficient-scope`: the token is a narrow\
            \ one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-operator
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      - ticket: []
      x-scope: account
  /api/v1/operator/deliveries:
    get:
      summary: List failed mails and webhook calls
      description: "Those of the last 30 days, newest first."
      operationId: listFailedDeliveries
      tags:
      - Operator
      parameters:
      - description: The `next` of the page before.
        name: cursor
        in: query
        schema:
          type: string
      - description: The most items on the page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
        name: limit
        in: query
      responses:
        "200":
          description: A page of deliveries.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeliveryPage"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-operator`; or `insufficient-scope`: the token is a narrow\
            \ one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-operator
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      - ticket: []
      x-scope: account
  /api/v1/operator/deliveries/{id}/retry:
    post:
      summary: Try a delivery again
      description: "At once, and then as often as a new one."
      operationId: retryDelivery
      tags:
      - Operator
      parameters:
      - description: The delivery's id.
        name: id
        in: path
        required: true
        schema:
          type: string
      responses:
        "204":
          description: It is due.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-operator`; or `insufficient-scope`: the token is a narrow\
            \ one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-operator
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such delivery, or it has not failed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
  /api/v1/operator/invitations:
    post:
      summary: Make an invitation
      description: "It lets one person sign up, within 30 days."
      operationId: makeSignUpInvitation
      tags:
      - Operator
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewInvitation"
      responses:
        "201":
          description: "The invitation, with its code."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignUpInvitation"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-operator`; or `insufficient-scope`: the token is a narrow\
            \ one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-operator
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
    get:
      summary: List the unused invitations
      description: Newest first.
      operationId: listSignUpInvitations
      tags:
      - Operator
      responses:
        "200":
          description: The invitations.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InvitationPage"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-operator`; or `insufficient-scope`: the token is a narrow\
            \ one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-operator
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      - ticket: []
      x-scope: account
  /api/v1/operator/invitations/{id}:
    delete:
      summary: Withdraw an invitation
      description: Its code no longer works.
      operationId: withdrawSignUpInvitation
      tags:
      - Operator
      parameters:
      - description: The invitation's id.
        name: id
        in: path
        required: true
        schema:
          type: string
      responses:
        "204":
          description: It is withdrawn.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-operator`; or `insufficient-scope`: the token is a narrow\
            \ one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-operator
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such invitation."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
  /api/v1/operator/matches:
    get:
      summary: Find matches
      description: "Private ones too, newest first. It shows who plays and the result,\
        \ and nothing of the position."
      operationId: findMatches
      tags:
      - Operator
      parameters:
      - description: The `next` of the page before.
        name: cursor
        in: query
        schema:
          type: string
      - description: The most items on the page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
        name: limit
        in: query
      - description: Only those that this player hosts or sits in.
        name: player
        in: query
        schema:
          type: string
      responses:
        "200":
          description: A page of matches.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchPage"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-operator`; or `insufficient-scope`: the token is a narrow\
            \ one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-operator
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such player."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      - ticket: []
      x-scope: account
  /api/v1/operator/matches/{id}/abort:
    post:
      summary: Call a match off
      description: It ends with no result.
      operationId: abortMatch
      tags:
      - Operator
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      responses:
        "204":
          description: It is aborted.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-operator`; or `insufficient-scope`: the token is a narrow\
            \ one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-operator
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-not-running`: it is over."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-not-running
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
  /api/v1/operator/matches/{id}/messages/{message}:
    delete:
      summary: Remove a message
      description: A notice of it that has not been sent is dropped.
      operationId: removeMessage
      tags:
      - Operator
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      - description: "The message's id, from a report."
        name: message
        in: path
        required: true
        schema:
          type: string
      responses:
        "204":
          description: It is removed.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-operator`; or `insufficient-scope`: the token is a narrow\
            \ one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-operator
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
  /api/v1/operator/matches/{id}/rating:
    delete:
      summary: Strike a match's rating
      description: Each player's gain or loss is taken back. The result stands.
      operationId: strikeRating
      tags:
      - Operator
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      responses:
        "204":
          description: It is struck.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-operator`; or `insufficient-scope`: the token is a narrow\
            \ one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-operator
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "422":
          description: "`illegal-command`: it has moved no rating, or has been struck\
            \ already."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: illegal-command
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
  /api/v1/operator/matches/{id}/retry:
    post:
      summary: Retry a stuck match
      description: Whatever has been failing in it is tried again at once.
      operationId: retryMatch
      tags:
      - Operator
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      responses:
        "204":
          description: It is due.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-operator`; or `insufficient-scope`: the token is a narrow\
            \ one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-operator
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
  /api/v1/operator/matches/{id}/title:
    delete:
      summary: Remove a title
      description: The match is then called as its game is.
      operationId: removeTitle
      tags:
      - Operator
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The match's id.
      responses:
        "204":
          description: It is removed.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-operator`; or `insufficient-scope`: the token is a narrow\
            \ one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-operator
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such match or version, or the match\
            \ is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
  /api/v1/operator/players:
    get:
      summary: Find players
      description: Newest first.
      operationId: findPlayers
      tags:
      - Operator
      parameters:
      - description: The `next` of the page before.
        name: cursor
        in: query
        schema:
          type: string
      - description: The most items on the page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
        name: limit
        in: query
      - description: A part of their name or address.
        name: search
        in: query
        schema:
          type: string
      responses:
        "200":
          description: A page of players.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AccountPage"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-operator`; or `insufficient-scope`: the token is a narrow\
            \ one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-operator
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      - ticket: []
      x-scope: account
  /api/v1/operator/players/{name}:
    delete:
      summary: Delete a player
      description: As if they had deleted their account themselves.
      operationId: deletePlayer
      tags:
      - Operator
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
        description: "A player's name, in any letter case."
      responses:
        "204":
          description: It is deleted.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-operator`; or `insufficient-scope`: the token is a narrow\
            \ one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-operator
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such player."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
  /api/v1/operator/players/{name}/name:
    put:
      summary: Rename a player
      description: "They sign in with the new name, and are mailed it if they have\
        \ a confirmed address."
      operationId: renamePlayer
      tags:
      - Operator
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
        description: "A player's name, in any letter case."
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewName"
        required: true
      responses:
        "200":
          description: The player.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Account"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-operator`; or `insufficient-scope`: the token is a narrow\
            \ one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-operator
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such player."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: '`name-taken`'
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: name-taken
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
  /api/v1/operator/players/{name}/suspension:
    put:
      summary: Suspend a player
      description: "Their tokens are revoked, they cannot sign in or play by mail,\
        \ and they leave their open rooms. Their clocks run on."
      operationId: suspendPlayer
      tags:
      - Operator
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
        description: "A player's name, in any letter case."
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Suspension"
        required: true
      responses:
        "200":
          description: The player.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Account"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-operator`; or `insufficient-scope`: the token is a narrow\
            \ one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-operator
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such player."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
    delete:
      summary: Lift a suspension
      description: They can sign in again.
      operationId: reinstatePlayer
      tags:
      - Operator
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
        description: "A player's name, in any letter case."
      responses:
        "200":
          description: The player.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Account"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-operator`; or `insufficient-scope`: the token is a narrow\
            \ one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-operator
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such player."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
  /api/v1/operator/reports:
    get:
      summary: List the open reports
      description: Oldest first.
      operationId: listReports
      tags:
      - Operator
      parameters:
      - description: The `next` of the page before.
        name: cursor
        in: query
        schema:
          type: string
      - description: The most items on the page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
        name: limit
        in: query
      responses:
        "200":
          description: A page of reports.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReportPage"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-operator`; or `insufficient-scope`: the token is a narrow\
            \ one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-operator
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      - ticket: []
      x-scope: account
  /api/v1/operator/reports/{id}:
    delete:
      summary: Close a report
      description: Its copy of the words is deleted.
      operationId: closeReport
      tags:
      - Operator
      parameters:
      - description: The report's id.
        name: id
        in: path
        required: true
        schema:
          type: string
      responses:
        "204":
          description: It is closed.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-operator`; or `insufficient-scope`: the token is a narrow\
            \ one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-operator
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such report."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-damaged`, `game-unavailable` or `game-failed`; or with\
            \ `as`, `match-not-finished`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-damaged
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
  /api/v1/operator/stuck-matches:
    get:
      summary: List stuck matches
      description: "Those whose bot, clock or plan keeps failing, those whose game\
        \ has failed or is not loaded, and those with no clock in which nobody has\
        \ moved for 30 days."
      operationId: listStuckMatches
      tags:
      - Operator
      responses:
        "200":
          description: The matches.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StuckPage"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-operator`; or `insufficient-scope`: the token is a narrow\
            \ one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-operator
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      - ticket: []
      x-scope: account
  /api/v1/operator/tournaments/{tournament}/cancel:
    post:
      summary: Cancel a tournament
      description: As its host could.
      operationId: cancelAnyTournament
      tags:
      - Operator
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
        description: The tournament's id.
      responses:
        "204":
          description: It is cancelled.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-operator`; or `insufficient-scope`: the token is a narrow\
            \ one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-operator
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such tournament or version, or the\
            \ tournament is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-not-running`: it is over."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-not-running
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
  /api/v1/operator/tournaments/{tournament}/title:
    delete:
      summary: Remove a tournament's title
      description: From its matches too.
      operationId: removeTournamentTitle
      tags:
      - Operator
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
        description: The tournament's id.
      responses:
        "204":
          description: It is removed.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-operator`; or `insufficient-scope`: the token is a narrow\
            \ one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-operator
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such tournament or version, or the\
            \ tournament is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
  /api/v1/password-resets:
    post:
      summary: Ask for a link to reset a password
      description: "It is mailed to the player's `resetEmail`, and works once, for\
        \ an hour."
      operationId: requestPasswordReset
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ResetRequest"
        required: true
      responses:
        "202":
          description: The same whether or not there is such an address.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token: []
      x-scope: none
  /api/v1/password-resets/complete:
    post:
      summary: Set a new password with a mailed code
      description: Does what the page behind the mailed link does. Every token is
        revoked.
      operationId: resetPassword
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewPassword"
        required: true
      responses:
        "204":
          description: It is set.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token: []
      x-scope: none
  /api/v1/players:
    post:
      summary: Create a player
      description: The answer holds the player's first token.
      operationId: signUp
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SignUp"
        required: true
      responses:
        "201":
          description: The player exists.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignedUp"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`sign-up-closed`: it takes an invitation, or nobody may sign\
            \ up."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: sign-up-closed
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: '`name-taken`'
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: name-taken
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token: []
      x-scope: none
  /api/v1/players/{name}:
    get:
      summary: Read a player's record
      description: Their rating and results in each game.
      operationId: getPlayer
      tags:
      - Records
      parameters:
      - description: In any letter case.
        name: name
        in: path
        required: true
        schema:
          type: string
      responses:
        "200":
          description: The record.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlayerRecord"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such player."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token: []
      - ticket: []
      x-scope: none
  /api/v1/reports:
    post:
      summary: "Report a message, a title or a name"
      description: An operator sees those words and your reason. Their author is not
        told.
      operationId: report
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewReport"
        required: true
      responses:
        "204":
          description: It waits for an operator.
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-seated`: the message is in a match of other people; or\
            \ `insufficient-scope`: the token is a narrow one."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-seated
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such thing, or it is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - account
      x-scope: account
  /api/v1/results:
    get:
      summary: Follow the finished public matches
      description: Oldest first. A cursor never passes a match that commits late.
        `cursor=now` skips all that have ended so far.
      operationId: listResults
      tags:
      - Records
      parameters:
      - description: The `next` of the page before.
        name: cursor
        in: query
        schema:
          type: string
      - description: Only this game's.
        name: game
        in: query
        schema:
          type: string
      - description: The most items on the page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
        name: limit
        in: query
      - name: wait
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 60
        description: "While there is nothing to show, holds the request for up to\
          \ this many seconds."
      responses:
        "200":
          description: A page of matches.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ResultPage"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token: []
      - ticket: []
      x-scope: none
  /api/v1/rooms/stream:
    get:
      summary: Follow the list of rooms
      description: "Server-sent events: an empty object at once, and whenever one\
        \ of the newest 500 public rooms has opened, changed or gone. Read the list\
        \ then."
      operationId: streamRooms
      tags:
      - Lobby
      responses:
        "200":
          description: The stream.
          content:
            text/event-stream:
              schema:
                type: string
                contentMediaType: application/json
                contentSchema:
                  $ref: "#/components/schemas/RoomsChanged"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: the caller has too many streams open."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token: []
      - ticket: []
      x-scope: none
  /api/v1/server:
    get:
      summary: Learn what this server offers
      description: So that a client promises no mail where there is none.
      operationId: getServer
      tags:
      - Players
      responses:
        "200":
          description: The facts.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ServerInfo"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token: []
      - ticket: []
      x-scope: none
  /api/v1/tickets:
    post:
      summary: Get a ticket
      description: "For `EventSource` and `img`, which cannot send a header. It works\
        \ on any GET, for ten minutes or until the token is revoked."
      operationId: issueTicket
      tags:
      - Players
      responses:
        "201":
          description: The ticket.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ticket"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - read
      x-scope: read
  /api/v1/tokens:
    post:
      summary: Get another token
      description: A token lasts until it is revoked.
      operationId: signIn
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SignIn"
        required: true
      responses:
        "201":
          description: The new token.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewToken"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the name or the password is wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`suspended`: the detail gives the operator's reason."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token: []
      x-scope: none
  /api/v1/tournaments:
    get:
      summary: List tournaments
      description: "The public ones and the caller's own, newest first."
      operationId: listTournaments
      tags:
      - Tournaments
      parameters:
      - description: The `next` of the page before.
        name: cursor
        in: query
        schema:
          type: string
      - description: Only those of this game.
        name: game
        in: query
        schema:
          type: string
      - description: The most items on the page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
        name: limit
        in: query
      - description: "Only those that this player hosts or has joined. For the caller,\
          \ their invitations too."
        name: player
        in: query
        schema:
          type: string
      - description: Only those with this status.
        name: status
        in: query
        schema:
          $ref: "#/components/schemas/Stage"
      responses:
        "200":
          description: A page of tournaments.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentPage"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token:
        - read
      - ticket: []
      x-scope: read
    post:
      summary: Create a tournament
      description: Its host plays only if they join it.
      operationId: createTournament
      tags:
      - Tournaments
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
        description: "Up to 255 ASCII characters. The same key and body get the first\
          \ successful answer again, with no second effect."
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewTournament"
        required: true
      responses:
        "201":
          description: The tournament.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentState"
        "400":
          description: "`malformed` or `invalid-options`: the detail names the field."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope matches."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "422":
          description: '`idempotency-key-reused`'
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: idempotency-key-reused
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: the caller hosts too many."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - matches
      x-scope: matches
  /api/v1/tournaments/{tournament}:
    get:
      summary: Read a tournament
      description: "Now, or as it stood at a version."
      operationId: getTournament
      tags:
      - Tournaments
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
        description: The tournament's id.
      - description: "A version, to see it as it stood then."
        name: at
        in: query
        schema:
          type: integer
          minimum: 1
      - description: "The invite code of a private tournament, which shows it while\
          \ it is open."
        name: invite
        in: query
        schema:
          type: string
      responses:
        "200":
          description: The tournament.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentState"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such tournament or version, or the\
            \ tournament is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token:
        - read
      - ticket: []
      x-scope: read
  /api/v1/tournaments/{tournament}/bots:
    post:
      summary: Add a bot
      description: Up to 16.
      operationId: addTournamentBot
      tags:
      - Tournaments
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
        description: The tournament's id.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewBot"
      responses:
        "200":
          description: The tournament.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentState"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-host`; or `insufficient-scope`: the token lacks the scope\
            \ matches."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-host
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such tournament or version, or the\
            \ tournament is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: '`match-not-open` or `match-full`'
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-not-open
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - matches
      x-scope: matches
  /api/v1/tournaments/{tournament}/cancel:
    post:
      summary: Cancel a tournament
      description: Its running matches are aborted.
      operationId: cancelTournament
      tags:
      - Tournaments
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
        description: The tournament's id.
      responses:
        "200":
          description: The tournament.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentState"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-host`; or `insufficient-scope`: the token lacks the scope\
            \ matches."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-host
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such tournament or version, or the\
            \ tournament is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-not-running`: it is over."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-not-running
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - matches
      x-scope: matches
  /api/v1/tournaments/{tournament}/entrants/{n}:
    delete:
      summary: Remove a player or a bot
      description: As if they had left. A bot can be removed only before the start.
      operationId: removeEntrant
      tags:
      - Tournaments
      parameters:
      - description: Their `entrant` number.
        name: "n"
        in: path
        required: true
        schema:
          type: integer
          minimum: 0
      - name: tournament
        in: path
        required: true
        schema:
          type: string
        description: The tournament's id.
      responses:
        "200":
          description: The tournament.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentState"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-host`; or `insufficient-scope`: the token lacks the scope\
            \ matches."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-host
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such tournament or version, or the\
            \ tournament is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: '`match-not-open` or `match-not-running`'
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-not-open
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - matches
      x-scope: matches
  /api/v1/tournaments/{tournament}/invitations:
    post:
      summary: Invite a player
      description: They answer with `join` or `leave`.
      operationId: inviteToTournament
      tags:
      - Tournaments
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
        description: The tournament's id.
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewInvitee"
        required: true
      responses:
        "200":
          description: The tournament.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentState"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-host`; or `insufficient-scope`: the token lacks the scope\
            \ matches."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-host
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such tournament or version, or the\
            \ tournament is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: '`match-not-open` or `match-full`'
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-not-open
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - matches
      x-scope: matches
  /api/v1/tournaments/{tournament}/join:
    post:
      summary: Join a tournament
      description: "A private one takes an invitation, or its code."
      operationId: joinTournament
      tags:
      - Tournaments
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
        description: The tournament's id.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Joining"
      responses:
        "200":
          description: The tournament.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentState"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope matches."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such tournament or version, or the\
            \ tournament is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-not-open`, `match-full` or `already-seated`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-not-open
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - matches
      x-scope: matches
  /api/v1/tournaments/{tournament}/leave:
    post:
      summary: "Leave a tournament, or decline it"
      description: "After the start you resign your running matches in it, and forfeit\
        \ the rest."
      operationId: leaveTournament
      tags:
      - Tournaments
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
        description: The tournament's id.
      responses:
        "200":
          description: The tournament.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentState"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-seated`; or `insufficient-scope`: the token lacks the\
            \ scope matches."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-seated
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such tournament or version, or the\
            \ tournament is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-not-running`: it is over."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-not-running
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - matches
      x-scope: matches
  /api/v1/tournaments/{tournament}/log:
    get:
      summary: Read a tournament's log
      description: Oldest first.
      operationId: listTournamentLog
      tags:
      - Tournaments
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
        description: The tournament's id.
      - name: after
        in: query
        schema:
          type: integer
          minimum: 0
        description: Only the entries after this version.
      - description: The `next` of the page before.
        name: cursor
        in: query
        schema:
          type: string
      - description: The most items on the page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
        name: limit
        in: query
      responses:
        "200":
          description: A page of entries.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentLogPage"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such tournament or version, or the\
            \ tournament is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token:
        - read
      - ticket: []
      x-scope: read
  /api/v1/tournaments/{tournament}/matches/{match}/settle:
    post:
      summary: Settle a match that cannot be finished
      description: "The result counts in the tournament, and is in its log. The match\
        \ itself is aborted, and moves no rating."
      operationId: settleMatch
      tags:
      - Tournaments
      parameters:
      - description: The match's id.
        name: match
        in: path
        required: true
        schema:
          type: string
      - name: tournament
        in: path
        required: true
        schema:
          type: string
        description: The tournament's id.
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Settlement"
        required: true
      responses:
        "200":
          description: The tournament.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentState"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-host`; or `insufficient-scope`: the token lacks the scope\
            \ matches."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-host
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such tournament or version, or the\
            \ tournament is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: "`match-not-running`: it has a result."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: match-not-running
                detail: "What is wrong, in a sentence that a player can act on."
        "413":
          description: "`too-large`: the body is over 64 KiB, or a batch over 100\
            \ commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too-large
                detail: "What is wrong, in a sentence that a player can act on."
        "422":
          description: "`illegal-command`: it would be in the host's own favour."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: illegal-command
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - matches
      x-scope: matches
  /api/v1/tournaments/{tournament}/standings.csv:
    get:
      summary: Download the standings
      description: A name that a spreadsheet would take for a formula or a number
        has an apostrophe before it.
      operationId: getStandingsCsv
      tags:
      - Tournaments
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
        description: The tournament's id.
      - description: "A version, to see them as they stood then."
        name: at
        in: query
        schema:
          type: integer
          minimum: 1
      responses:
        "200":
          description: The table.
          content:
            text/csv;charset=UTF-8:
              schema:
                type: string
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`insufficient-scope`: the token lacks the scope read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: insufficient-scope
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such tournament or version, or the\
            \ tournament is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - {}
      - token:
        - read
      - ticket: []
      x-scope: read
  /api/v1/tournaments/{tournament}/start:
    post:
      summary: Start a tournament
      description: Its first matches follow within moments.
      operationId: startTournament
      tags:
      - Tournaments
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
        description: The tournament's id.
      responses:
        "200":
          description: The tournament.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentState"
        "400":
          description: "`malformed`: the detail names the field, parameter or line."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed
                detail: "What is wrong, in a sentence that a player can act on."
        "401":
          description: "`unauthenticated`: the token is wrong, or is needed and missing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: "What is wrong, in a sentence that a player can act on."
        "403":
          description: "`not-host`; or `insufficient-scope`: the token lacks the scope\
            \ matches."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not-host
                detail: "What is wrong, in a sentence that a player can act on."
        "404":
          description: "`not-found`: there is no such tournament or version, or the\
            \ tournament is private."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not-found
                detail: "What is wrong, in a sentence that a player can act on."
        "409":
          description: '`too-few-players` or `match-not-open`'
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: too-few-players
                detail: "What is wrong, in a sentence that a player can act on."
        "429":
          description: "`rate-limited`: see `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate-limited
                detail: "What is wrong, in a sentence that a player can act on."
        "503":
          description: "`unavailable`: the database is away, or the server is overloaded.\
            \ See `Retry-After`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: "What is wrong, in a sentence that a player can act on."
        default:
          description: "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed`\
            \ or `internal-error`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              example:
                type: about:blank
                title: Not Acceptable
                status: 406
                code: not-acceptable
                detail: "What is wrong, in a sentence that a player can act on."
      security:
      - token:
        - matches
      x-scope: matches
webhooks:
  json:
    post:
      operationId: callJsonWebhook
      summary: A call of a webhook in the format json
      tags:
      - Webhooks
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The notice's id.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: As Standard Webhooks describes it.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: In seconds since 1970.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Notice"
      responses:
        "2XX":
          description: It has arrived. After any other answer it is tried again.
  slack:
    post:
      operationId: callSlackWebhook
      summary: A call of a webhook in the format slack
      tags:
      - Webhooks
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The notice's id.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: As Standard Webhooks describes it.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: In seconds since 1970.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SlackMessage"
      responses:
        "2XX":
          description: It has arrived. After any other answer it is tried again.
  discord:
    post:
      operationId: callDiscordWebhook
      summary: A call of a webhook in the format discord
      tags:
      - Webhooks
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The notice's id.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: As Standard Webhooks describes it.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: In seconds since 1970.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DiscordMessage"
      responses:
        "2XX":
          description: It has arrived. After any other answer it is tried again.
