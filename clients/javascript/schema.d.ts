// Written by generate.js. Do not edit.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * Absence
         * @description Null unless a round with no clock waits for someone who is not connected. `skip_at` is also null unless the room is live, and three or more people are still playing.
         */
        Absence: {
            can_abandon_at: string | null;
            skip_at: string | null;
        };
        /**
         * Access
         * @description What only a room's members may know: the invite, and their own stream address.
         */
        Access: {
            seats: number[];
            invite: string;
            link: string;
            events_url: string;
        };
        /**
         * Action
         * @description `app` and `key` say who acted. `key` is the start of its SHA-256, or null for the operator. `player_id` and `details` are null once the player has been erased.
         */
        Action: {
            id: string;
            /** @enum {string} */
            action: "ban" | "change" | "change_report" | "end_tokens" | "erase" | "export" | "lift_ban";
            player_id: string | null;
            app: string | null;
            key: string | null;
            details: string | null;
            /** Format: date-time */
            created_at: string;
        };
        /** ActionList */
        ActionList: {
            items: components["schemas"]["Action"][];
            next: string | null;
        };
        /** AddTokenRequest */
        AddTokenRequest: {
            label?: string | null;
        };
        /**
         * Admission
         * @description A room and the caller's access to it.
         */
        Admission: {
            room: components["schemas"]["Room"];
            access: components["schemas"]["Access"];
        };
        /**
         * Advice
         * @description The legal boxes and all moves, best first. A move's `value` is the expected final total on a sheet, and the expected share of the win in Poker Dice. With no rival there, it is the expected strength of the hand, where the best hand has 1. Values are estimates unless it is `exact`.
         */
        Advice: {
            choices: components["schemas"]["Choice"][];
            moves: components["schemas"]["Move"][];
            exact: boolean;
        };
        /**
         * AdviceRequest
         * @description A position. `boxes` and `extra_bonus` are for sheets, and the next three for Poker Dice.
         */
        AdviceRequest: {
            /** @description A face for each die. */
            dice: number[];
            /** @description After these dice, saved ones included. */
            rolls_left: number;
            boxes?: {
                [key: string]: number | null;
            } | null;
            extra_bonus?: number | null;
            rolls_used?: number | null;
            to_beat?: number[] | null;
            players_after?: number | null;
            options?: {
                [key: string]: string | boolean;
            } | null;
        };
        /** BanRequest */
        BanRequest: {
            /** @description The player is shown it. */
            reason: string;
            until?: string | null;
        };
        /**
         * BannedNotice
         * @description The player has been banned. A ban for ever ends in the year 9999.
         */
        BannedNotice: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "banned";
            /** @description `organiser`, `app`, `moderator` or `service`. */
            by: string;
            reason: string;
            /** Format: date-time */
            until: string;
            id: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            happened_at: string;
            read: boolean;
            /** @description The notice as plain English. */
            text: string;
            room_id: string | null;
            tournament_id: string | null;
            round: number | null;
        };
        /** Block */
        Block: {
            player_id: string;
            name: string | null;
            /** Format: date-time */
            created_at: string;
        };
        /** BlockList */
        BlockList: {
            items: components["schemas"]["Block"][];
            next: string | null;
        };
        /** BoxInfo */
        BoxInfo: {
            id: string;
            label: string;
            description: string;
            /** @enum {string} */
            section: "lower" | "upper";
        };
        /**
         * BoxRules
         * @description One box, with at most one pattern: `face`, `groups`, `run` or `faces`. Dice that meet it pay `points` plus what `adds` names. Without `points`, `adds` is `matched`, and with it `nothing`. Fields that have their default are left out.
         */
        BoxRules: {
            /** @description What moves call it. */
            id: string;
            /** @description Tidied as a player's name is. */
            label: string;
            description?: string | null;
            face?: number | null;
            groups?: number[] | null;
            same_face?: boolean | null;
            run?: number | null;
            faces?: number[] | null;
            points?: number | null;
            adds?: ("all" | "matched" | "nothing") | null;
        };
        /**
         * ByWebhookData
         * @description `by` is the id of who invited or declined. It is null for a match, or if they are erased.
         */
        ByWebhookData: {
            player_id: string;
            external_id: string | null;
            round: number;
            version: number;
            variant: string;
            /** @enum {string} */
            mode: "computer" | "local" | "online" | "solo";
            /** @enum {string} */
            pace: "correspondence" | "live";
            players: components["schemas"]["WebhookPlayer"][];
            room_id: string;
            by: string | null;
        };
        /**
         * ByeNotice
         * @description The player has no opponent in this round, and gets these `points`.
         */
        ByeNotice: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bye";
            points: number;
            id: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            happened_at: string;
            read: boolean;
            /** @description The notice as plain English. */
            text: string;
            room_id: string | null;
            tournament_id: string | null;
            round: number | null;
            tournament_name: string | null;
        };
        /**
         * ChangePlayerRequest
         * @description What is left out stays as it is. A name of spaces alone takes the name away. `metadata` is replaced whole, and `{}` clears it.
         */
        ChangePlayerRequest: {
            name?: string | null;
            accepts_invitations?: boolean | null;
            metadata?: Record<string, unknown> | null;
        };
        /** ChangeReportRequest */
        ChangeReportRequest: {
            /** @enum {string} */
            status: "closed" | "open";
        };
        /** ChangeSeatRequest */
        ChangeSeatRequest: {
            expected_version?: number | null;
            name?: string | null;
            difficulty?: components["schemas"]["Difficulty"] | null;
            kind?: "computer" | null;
        };
        /**
         * ChangeTournamentRequest
         * @description What is left out, or null, stays as it is. An empty text takes a name or description away.
         */
        ChangeTournamentRequest: {
            name?: string | null;
            description?: string | null;
            rounds?: number | null;
            entry?: ("anyone" | "app" | "invite") | null;
            admits?: components["schemas"]["Opponents"] | null;
            late_entry?: boolean | null;
            max_players?: number | null;
            pace?: components["schemas"]["Pace"] | null;
            turn_seconds?: number | null;
            join_seconds?: number | null;
            pause_seconds?: number | null;
            starts_at?: string | null;
            start_by_hand?: boolean | null;
            ends_at?: string | null;
        };
        /**
         * Choice
         * @description A box that may be filled now. `bonus` is what a Joker adds to its points.
         */
        Choice: {
            category: string;
            points: number;
            bonus: number;
        };
        /**
         * ClosedEvent
         * @description The room was closed for good.
         */
        ClosedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "closed";
            version: number;
            round: number;
            /** Format: date-time */
            at: string;
            /** @description On the last event of each live change. */
            room?: components["schemas"]["Room"];
        };
        /**
         * ClosedWebhook
         * @description A room that the player hosted, sat in or was invited to ended before its first round.
         */
        ClosedWebhook: {
            /** @constant */
            type: "closed";
            /** Format: date-time */
            timestamp: string;
            data: components["schemas"]["WebhookData"];
        };
        /**
         * ClubStanding
         * @description A member's games with other members. Those who are equal in the order share a rank.
         */
        ClubStanding: {
            rank: number;
            player_id: string;
            name: string | null;
            games: number;
            wins: number;
            draws: number;
            mean_score: number | null;
            best_score: number | null;
        };
        /** ClubStandings */
        ClubStandings: {
            items: components["schemas"]["ClubStanding"][];
            next: string | null;
        };
        /**
         * Code
         * @description Six characters that stand for the room's invite.
         */
        Code: {
            code: string;
            /** Format: date-time */
            expires_at: string;
        };
        /**
         * CommandRequest
         * @description A command with nothing more to say.
         */
        CommandRequest: {
            expected_version?: number | null;
        };
        /**
         * ComputerSeat
         * @description A seat that the server plays.
         */
        ComputerSeat: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "computer";
            difficulty?: components["schemas"]["Difficulty"] | null;
            name?: string | null;
        };
        /** CreatePlayerRequest */
        CreatePlayerRequest: {
            name?: string | null;
            bot?: boolean | null;
            external_id?: string | null;
            metadata?: Record<string, unknown> | null;
        };
        /**
         * CreateRoomRequest
         * @description A new room. The default is the caller and one open seat, at a `live` pace. A `correspondence` room starts with nobody connected, and by default allows three days a turn.
         */
        CreateRoomRequest: {
            /** @description A variant's id, such as `yatzy` or `poker-dice`. */
            variant: string;
            variant_version?: number | null;
            options?: {
                [key: string]: string | boolean;
            } | null;
            seats?: components["schemas"]["SeatPlan"][] | null;
            auto_start?: boolean | null;
            hints?: boolean | null;
            turn_seconds?: number | null;
            computer_delay_ms?: number | null;
            pace?: components["schemas"]["Pace"] | null;
            test_dice?: number[][] | null;
            metadata?: Record<string, unknown> | null;
        };
        /**
         * CreateTournamentRequest
         * @description With no `starts_at`, the organiser starts it. Only on the same dice may it have passed.
         */
        CreateTournamentRequest: {
            /** @description A variant's id, such as `yatzy` or `poker-dice`. */
            variant: string;
            /** @enum {string} */
            format: "round_robin" | "same_dice" | "swiss";
            options?: {
                [key: string]: string | boolean;
            } | null;
            name?: string | null;
            description?: string | null;
            rounds?: number | null;
            entry?: ("anyone" | "app" | "invite") | null;
            admits?: ("anyone" | "bots" | "people") | null;
            late_entry?: boolean | null;
            max_players?: number | null;
            pace?: ("correspondence" | "live") | null;
            turn_seconds?: number | null;
            join_seconds?: number | null;
            pause_seconds?: number | null;
            starts_at?: string | null;
            ends_at?: string | null;
        };
        /**
         * CreatedEvent
         * @description The room was made, and the first round's secret committed to. `pace` is left out if it is live, `matched` if it is false, `unrated_reason` unless the seeks kept a match from being rated, `test_throws` unless the room has `test_dice`, and `tournament` unless it is in one. `closes_at` is there if that ends at a set time, `join_by` if the reserved seats must be taken in time, and `rules` if the variant is not built in.
         */
        CreatedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "created";
            version: number;
            round: number;
            /** Format: date-time */
            at: string;
            room_id: string;
            host_player_id: string;
            mode: components["schemas"]["Mode"];
            variant: components["schemas"]["VariantRef"];
            seats: components["schemas"]["Occupant"][];
            auto_start: boolean;
            hints: boolean;
            turn_seconds: number | null;
            computer_delay_ms: number;
            scheme: number;
            commitment: string;
            pace?: components["schemas"]["Pace"];
            matched?: boolean;
            test_throws?: number[][];
            unrated_reason?: components["schemas"]["UnratedReason"];
            tournament?: components["schemas"]["TournamentRound"];
            /** Format: date-time */
            closes_at?: string;
            /** Format: date-time */
            join_by?: string;
            rules?: components["schemas"]["Rules"];
            /** @description On the last event of each live change. */
            room?: components["schemas"]["Room"];
        };
        /** CreatedTournament */
        CreatedTournament: {
            tournament: components["schemas"]["Tournament"];
            access: components["schemas"]["TournamentAccess"];
        };
        /**
         * Credentials
         * @description A player. The `id` is public. The `token` is shown only now, so keep it.
         */
        Credentials: {
            id: string;
            token: string;
        };
        /**
         * DeadlineNearWebhook
         * @description A fifth of the player's time is left, on a clock of an hour or more.
         */
        DeadlineNearWebhook: {
            /** @constant */
            type: "deadline_near";
            /** Format: date-time */
            timestamp: string;
            data: components["schemas"]["DeadlineWebhookData"];
        };
        /**
         * DeadlineWebhookData
         * @description `deadline` is when the turn's clock runs out.
         */
        DeadlineWebhookData: {
            player_id: string;
            external_id: string | null;
            round: number;
            version: number;
            variant: string;
            /** @enum {string} */
            mode: "computer" | "local" | "online" | "solo";
            /** @enum {string} */
            pace: "correspondence" | "live";
            players: components["schemas"]["WebhookPlayer"][];
            room_id: string;
            deadline: string | null;
        };
        /**
         * Decision
         * @description The move behind the event with this `version`. `loss` is its value below the best move's.
         */
        Decision: {
            version: number;
            seat: number;
            turn: number;
            dice: number[];
            rolls_left: number;
            played: components["schemas"]["Move"];
            best: components["schemas"]["Move"];
            loss: number;
        };
        /**
         * DeclinedEvent
         * @description A seat is no longer reserved. It was `withdrawn` if that was not its player's choice.
         */
        DeclinedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "declined";
            version: number;
            round: number;
            /** Format: date-time */
            at: string;
            seat: number;
            player_id: string;
            withdrawn: boolean;
            /** @description On the last event of each live change. */
            room?: components["schemas"]["Room"];
        };
        /**
         * DeclinedWebhook
         * @description An invitation to the player's room was declined.
         */
        DeclinedWebhook: {
            /** @constant */
            type: "declined";
            /** Format: date-time */
            timestamp: string;
            data: components["schemas"]["ByWebhookData"];
        };
        /** @enum {string} */
        Difficulty: "easy" | "expert" | "hard" | "medium";
        /** EmptyRequest */
        EmptyRequest: Record<string, unknown>;
        /**
         * EntryRequest
         * @description The organiser needs no invite, nor does anyone if `entry` is not `invite`.
         */
        EntryRequest: {
            invite?: string | null;
        };
        Event: components["schemas"]["CreatedEvent"] | components["schemas"]["JoinedEvent"] | components["schemas"]["DeclinedEvent"] | components["schemas"]["LeftEvent"] | components["schemas"]["SeatChangedEvent"] | components["schemas"]["SeatsDroppedEvent"] | components["schemas"]["StartedEvent"] | components["schemas"]["HeldEvent"] | components["schemas"]["RolledEvent"] | components["schemas"]["ScoredEvent"] | components["schemas"]["StoodEvent"] | components["schemas"]["ResignedEvent"] | components["schemas"]["TimedOutEvent"] | components["schemas"]["FinishedEvent"] | components["schemas"]["RematchVotedEvent"] | components["schemas"]["RematchWithdrawnEvent"] | components["schemas"]["ClosedEvent"];
        /** EventList */
        EventList: {
            items: components["schemas"]["Event"][];
            next: string | null;
        };
        /**
         * ExportEnd
         * @description The last line. An export without it was cut short.
         */
        ExportEnd: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "end";
            games: number;
        };
        ExportLine: components["schemas"]["ExportedPlayer"] | components["schemas"]["ExportedGame"] | components["schemas"]["ExportEnd"];
        /**
         * ExportedAction
         * @description Something that an app, a moderator or the operator did to the player.
         */
        ExportedAction: {
            action: string;
            app: string | null;
            details: string | null;
            /** Format: date-time */
            created_at: string;
        };
        /**
         * ExportedBan
         * @description The latest ban, even if it has run out.
         */
        ExportedBan: {
            reason: string;
            /** @enum {string} */
            level: "app" | "moderator";
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            ends_at: string;
        };
        /**
         * ExportedEntry
         * @description A player's row in a tournament, with their pairings. `attempts` are on the same dice. `first_round` is the one that followed their latest entry.
         */
        ExportedEntry: {
            tournament_id: string;
            withdrawn: boolean;
            removed: boolean;
            disqualified: boolean;
            first_round: number;
            attempts: number;
            pairings: components["schemas"]["Pairing"][];
        };
        /**
         * ExportedEvidence
         * @description What the service noted of a rated game, for its own reports. `loss` is in points against best play, and `was_handed` means that the others gave up early.
         */
        ExportedEvidence: {
            game_id: string;
            loss: number | null;
            was_handed: boolean;
        };
        /**
         * ExportedGame
         * @description One whole game.
         */
        ExportedGame: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game";
            id: string;
            room_id: string;
            round: number;
            variant: components["schemas"]["VariantRef"];
            mode: components["schemas"]["Mode"];
            rated: boolean;
            test_dice: boolean;
            /** Format: date-time */
            finished_at: string;
            result: components["schemas"]["Result"];
            metadata: Record<string, unknown> | null;
            tournament: components["schemas"]["TournamentRound"] | null;
            seats: components["schemas"]["GameSeat"][];
            events: components["schemas"]["Event"][];
            fairness: components["schemas"]["Fairness"];
            rules: components["schemas"]["Rules"] | null;
        };
        /**
         * ExportedMention
         * @description Something of the player's in a game in which they had no seat, as when they only hosted.
         */
        ExportedMention: {
            game_id: string;
            field: string;
            text: string;
        };
        /**
         * ExportedPlayer
         * @description The first line: all that is kept of the player besides their games.
         */
        ExportedPlayer: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "player";
            id: string;
            name: string | null;
            bot: boolean;
            app: string | null;
            external_id: string | null;
            accepts_invitations: boolean;
            metadata: Record<string, unknown> | null;
            app_metadata: Record<string, unknown> | null;
            tokens: components["schemas"]["TokenInfo"][];
            ratings: components["schemas"]["Rating"][];
            stats: components["schemas"]["ExportedStats"][];
            room_ids: string[];
            hidden_room_ids: string[];
            invitation_room_ids: string[];
            seek: components["schemas"]["Seek"] | null;
            ranked: boolean;
            banned_until: string | null;
            ban_reason: string | null;
            blocks: components["schemas"]["Block"][];
            reports: components["schemas"]["Report"][];
            tournaments: components["schemas"]["Tournament"][];
            tournament_entries: components["schemas"]["ExportedEntry"][];
            skills: components["schemas"]["ExportedSkill"][];
            other_room_ids: string[];
            failed_matches: string[];
            unranked_by: ("app" | "moderator") | null;
            last_unranked_at: string | null;
            latest_ban: components["schemas"]["ExportedBan"] | null;
            renaming: components["schemas"]["ExportedRenaming"] | null;
            actions: components["schemas"]["ExportedAction"][];
            evidence: components["schemas"]["ExportedEvidence"][];
            mentions: components["schemas"]["ExportedMention"][];
            notices: components["schemas"]["Notice"][];
        };
        /**
         * ExportedRenaming
         * @description The latest name that an app or a moderator gave the player.
         */
        ExportedRenaming: {
            name: string | null;
            /** Format: date-time */
            created_at: string;
        };
        /**
         * ExportedSkill
         * @description What a rating is worked out from: the estimate `mu`, and the doubt `sigma`.
         */
        ExportedSkill: {
            variant: string;
            mu: number;
            sigma: number;
        };
        /**
         * ExportedStanding
         * @description A row of the table, with the results that add up to its points.
         */
        ExportedStanding: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "standing";
            rank: number;
            player_id: string | null;
            name: string | null;
            bot: boolean;
            points: number;
            tie_breaks: number[];
            played: number;
            withdrawn: boolean;
            disqualified: boolean;
            external_id: string | null;
            games: components["schemas"]["StandingGame"][] | null;
            game_ids: string[] | null;
            skill: number | null;
            results: components["schemas"]["RoundResult"][];
        };
        /**
         * ExportedStats
         * @description Statistics of one variant in one mode.
         */
        ExportedStats: {
            rounds: number;
            wins: number;
            draws: number;
            best_score: number | null;
            mean_score: number | null;
            hands: {
                [key: string]: number;
            } | null;
            variant: string;
            mode: components["schemas"]["Mode"];
        };
        /**
         * ExportedTournament
         * @description The first line.
         */
        ExportedTournament: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tournament";
            id: string;
            version: number;
            name: string;
            description: string | null;
            organiser_id: string | null;
            /** @enum {string} */
            status: "cancelled" | "finished" | "open" | "playing";
            cancellation_reason: string | null;
            variant: components["schemas"]["VariantRef"];
            options: {
                [key: string]: string | boolean;
            };
            /** @enum {string} */
            format: "round_robin" | "same_dice" | "swiss";
            rounds: number | null;
            round: number;
            players: number;
            /** @enum {string} */
            entry: "anyone" | "app" | "invite";
            admits: components["schemas"]["Opponents"];
            late_entry: boolean;
            max_players: number | null;
            pace: components["schemas"]["Pace"];
            turn_seconds: number | null;
            join_seconds: number;
            pause_seconds: number;
            starts_at: string | null;
            next_round_at: string | null;
            ends_at: string | null;
            commitment: string | null;
            secret: string | null;
        };
        /** ExternalIdRequest */
        ExternalIdRequest: {
            /** @description The app's own id for this user. */
            external_id: string;
        };
        /**
         * Fairness
         * @description What is needed to check a round's dice. `secret` is null until the round ends. In scheme 2 it is a tournament's, and only the round's game shows it, once that has ended.
         */
        Fairness: {
            scheme: number;
            commitment: string;
            seeds: string[];
            secret: string | null;
            next_commitment: string | null;
        };
        /**
         * FinishedEvent
         * @description The round ended: its secret is revealed, and the next one committed to. On a tournament's same dice, `secret` is empty, since others have still to play. `abandoned_by` is there if a seat ended the round because the person on turn had gone.
         */
        FinishedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "finished";
            version: number;
            round: number;
            /** Format: date-time */
            at: string;
            result: components["schemas"]["Result"];
            secret: string;
            next_commitment: string;
            abandoned_by?: number;
            /** @description On the last event of each live change. */
            room?: components["schemas"]["Room"];
        };
        /**
         * FinishedWebhook
         * @description A round that the player sat in or hosted has ended.
         */
        FinishedWebhook: {
            /** @constant */
            type: "finished";
            /** Format: date-time */
            timestamp: string;
            data: components["schemas"]["FinishedWebhookData"];
        };
        /**
         * FinishedWebhookData
         * @description The round's result, the seats that the player had, and its game if there is a database.
         */
        FinishedWebhookData: {
            player_id: string;
            external_id: string | null;
            round: number;
            version: number;
            variant: string;
            /** @enum {string} */
            mode: "computer" | "local" | "online" | "solo";
            /** @enum {string} */
            pace: "correspondence" | "live";
            players: components["schemas"]["WebhookPlayer"][];
            room_id: string;
            result: components["schemas"]["Result"];
            seats: number[];
            game_id: string | null;
            sheets: components["schemas"]["Sheet"][] | null;
            hands: (components["schemas"]["Hand"] | null)[] | null;
        };
        /**
         * ForfeitLostNotice
         * @description The player has lost a tournament's round, because they did not play.
         */
        ForfeitLostNotice: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "forfeit_lost";
            /** @description Why the loser did not play: `absent`, `withdrawn` or `removed`. */
            reason: string;
            id: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            happened_at: string;
            read: boolean;
            /** @description The notice as plain English. */
            text: string;
            room_id: string | null;
            tournament_id: string | null;
            round: number | null;
            tournament_name: string | null;
        };
        /**
         * ForfeitWonNotice
         * @description The player has won a tournament's round, because their opponent did not play.
         */
        ForfeitWonNotice: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "forfeit_won";
            /** @description Why the loser did not play: `absent`, `withdrawn` or `removed`. */
            reason: string;
            id: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            happened_at: string;
            read: boolean;
            /** @description The notice as plain English. */
            text: string;
            room_id: string | null;
            tournament_id: string | null;
            round: number | null;
            tournament_name: string | null;
        };
        /**
         * Game
         * @description A finished round, kept beyond its room. Anyone who knows its id can read it.
         */
        Game: {
            id: string;
            room_id: string;
            round: number;
            variant: components["schemas"]["VariantRef"];
            mode: components["schemas"]["Mode"];
            rated: boolean;
            test_dice: boolean;
            /** Format: date-time */
            finished_at: string;
            result: components["schemas"]["Result"];
            metadata: Record<string, unknown> | null;
            tournament: components["schemas"]["TournamentRound"] | null;
            seats: components["schemas"]["GameSeat"][];
        };
        /** GameList */
        GameList: {
            items: components["schemas"]["Game"][];
            next: string | null;
        };
        /**
         * GameRecord
         * @description A game from `started` to `finished`, with all that is needed to check its dice. `rules` are those by which it was scored. They are null in Poker Dice.
         */
        GameRecord: {
            id: string;
            room_id: string;
            round: number;
            variant: components["schemas"]["VariantRef"];
            mode: components["schemas"]["Mode"];
            rated: boolean;
            test_dice: boolean;
            /** Format: date-time */
            finished_at: string;
            result: components["schemas"]["Result"];
            metadata: Record<string, unknown> | null;
            tournament: components["schemas"]["TournamentRound"] | null;
            seats: components["schemas"]["GameSeat"][];
            events: components["schemas"]["Event"][];
            fairness: components["schemas"]["Fairness"];
            rules: components["schemas"]["Rules"] | null;
        };
        /**
         * GameSeat
         * @description Who sat here as the round ended. An erased player has a null id and the default name. The ratings are null unless the game was rated.
         */
        GameSeat: {
            kind: components["schemas"]["SeatKind"];
            player_id: string | null;
            name: string | null;
            difficulty: components["schemas"]["Difficulty"] | null;
            bot: boolean;
            rating_before: number | null;
            rating_after: number | null;
        };
        /**
         * GoneMessage
         * @description A room or an invitation is no longer the player's.
         */
        GoneMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gone";
            room_id: string;
        };
        /**
         * GovernPlayerRequest
         * @description What is left out stays. `name` also replaces the old one on their seats and games.
         */
        GovernPlayerRequest: {
            name?: string | null;
            metadata?: Record<string, unknown> | null;
            app_metadata?: Record<string, unknown> | null;
            ranked?: boolean | null;
        };
        /**
         * GovernedPlayer
         * @description A player, as their app and moderators see them. A ban for ever ends in the year 9999.
         */
        GovernedPlayer: {
            id: string;
            name: string | null;
            bot: boolean;
            app: string | null;
            external_id: string | null;
            ranked: boolean;
            banned_until: string | null;
            ban_reason: string | null;
            metadata: Record<string, unknown> | null;
            app_metadata: Record<string, unknown> | null;
        };
        /** GovernedPlayerList */
        GovernedPlayerList: {
            items: components["schemas"]["GovernedPlayer"][];
            next: string | null;
        };
        /**
         * Hand
         * @description A finished Poker Dice hand. The higher `strength` wins.
         */
        Hand: {
            dice: number[];
            hand: string;
            rolls: number;
            strength: number;
        };
        /**
         * HandInfo
         * @description A kind of hand. Rank 1 is the best, under the options asked for.
         */
        HandInfo: {
            id: string;
            label: string;
            rank: number;
            example: number[];
        };
        /** Health */
        Health: {
            /** @constant */
            status: "ok";
        };
        /**
         * HeldEvent
         * @description The held positions were set.
         */
        HeldEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "held";
            version: number;
            round: number;
            /** Format: date-time */
            at: string;
            seat: number;
            turn: number;
            held: number[];
            /** @description On the last event of each live change. */
            room?: components["schemas"]["Room"];
        };
        /** HoldRequest */
        HoldRequest: {
            expected_version?: number | null;
            /** @description Positions of dice, from 0. */
            held: number[];
        };
        /**
         * Identity
         * @description The player whose token was sent. `events_url` is their inbox, and ends with that token.
         */
        Identity: {
            id: string;
            name: string | null;
            bot: boolean;
            external_id: string | null;
            accepts_invitations: boolean;
            events_url: string;
            metadata: Record<string, unknown> | null;
            app_metadata: Record<string, unknown> | null;
            ranked: boolean;
            banned_until: string | null;
            ban_reason: string | null;
            banned_by: ("app" | "moderator") | null;
        };
        InboxMessage: components["schemas"]["WholeInbox"] | components["schemas"]["RoomMessage"] | components["schemas"]["InvitationMessage"] | components["schemas"]["GoneMessage"] | components["schemas"]["SeekMessage"] | components["schemas"]["NoticeMessage"] | components["schemas"]["NoticesReadMessage"];
        /**
         * InvitationDeclinedNotice
         * @description Someone has declined a seat in the player's room. Who it was is null once they are erased.
         */
        InvitationDeclinedNotice: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "invitation_declined";
            variant: string;
            player_id: string | null;
            player_name: string | null;
            id: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            happened_at: string;
            read: boolean;
            /** @description The notice as plain English. */
            text: string;
            room_id: string | null;
            tournament_id: string | null;
            round: number | null;
        };
        /**
         * InvitationMessage
         * @description A room that holds a seat for the player. It comes again whenever that room changes.
         */
        InvitationMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "invitation";
            room: components["schemas"]["Room"];
        };
        /**
         * InvitedWebhook
         * @description A seat is reserved for the player, by a host or by a match.
         */
        InvitedWebhook: {
            /** @constant */
            type: "invited";
            /** Format: date-time */
            timestamp: string;
            data: components["schemas"]["ByWebhookData"];
        };
        /**
         * JoinRequest
         * @description A seat is asked for. Someone invited needs no invite, nor does someone seated.
         */
        JoinRequest: {
            expected_version?: number | null;
            invite?: string | null;
            name?: string | null;
            seed?: string | null;
        };
        /**
         * JoinedEvent
         * @description A player took an open seat. `bot` is there if they are one.
         */
        JoinedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "joined";
            version: number;
            round: number;
            /** Format: date-time */
            at: string;
            seat: number;
            player_id: string;
            name: string;
            seed: string | null;
            bot?: boolean;
            /** @description On the last event of each live change. */
            room?: components["schemas"]["Room"];
        };
        /**
         * Joker
         * @description Dice all alike are a Joker once `box` is filled. They earn `bonus` unless it holds 0.
         */
        Joker: {
            box: string;
            /** @enum {string} */
            placement: "forced" | "free" | "none";
            /** @description For each Joker. */
            bonus: number;
        };
        /** Leaderboard */
        Leaderboard: {
            items: components["schemas"]["Standing"][];
            next: string | null;
        };
        /**
         * LeftEvent
         * @description A seat was given up, or `removed` by the host. `host_player_id` is the host from now on.
         */
        LeftEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "left";
            version: number;
            round: number;
            /** Format: date-time */
            at: string;
            seat: number;
            player_id: string | null;
            removed: boolean;
            host_player_id: string;
            /** @description On the last event of each live change. */
            room?: components["schemas"]["Room"];
        };
        /**
         * LostOnTimeNotice
         * @description The player missed their turns, which has resigned their seat.
         */
        LostOnTimeNotice: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lost_on_time";
            variant: string;
            seat: number;
            id: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            happened_at: string;
            read: boolean;
            /** @description The notice as plain English. */
            text: string;
            room_id: string | null;
            tournament_id: string | null;
            round: number | null;
        };
        /**
         * MatchMissedNotice
         * @description The player did not join a match in time, so their seek has ended.
         */
        MatchMissedNotice: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match_missed";
            variant: string;
            id: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            happened_at: string;
            read: boolean;
            /** @description The notice as plain English. */
            text: string;
            room_id: string | null;
            tournament_id: string | null;
            round: number | null;
        };
        Message: components["schemas"]["SnapshotMessage"] | components["schemas"]["PresenceMessage"] | components["schemas"]["ReactionMessage"] | components["schemas"]["CreatedEvent"] | components["schemas"]["JoinedEvent"] | components["schemas"]["DeclinedEvent"] | components["schemas"]["LeftEvent"] | components["schemas"]["SeatChangedEvent"] | components["schemas"]["SeatsDroppedEvent"] | components["schemas"]["StartedEvent"] | components["schemas"]["HeldEvent"] | components["schemas"]["RolledEvent"] | components["schemas"]["ScoredEvent"] | components["schemas"]["StoodEvent"] | components["schemas"]["ResignedEvent"] | components["schemas"]["TimedOutEvent"] | components["schemas"]["FinishedEvent"] | components["schemas"]["RematchVotedEvent"] | components["schemas"]["RematchWithdrawnEvent"] | components["schemas"]["ClosedEvent"];
        /** @enum {string} */
        Mode: "computer" | "local" | "online" | "solo";
        Move: components["schemas"]["RollMove"] | components["schemas"]["ScoreMove"] | components["schemas"]["StandMove"];
        /**
         * NewToken
         * @description Another token for the same player. It is shown only now, so keep it.
         */
        NewToken: {
            token_id: string;
            token: string;
            label: string | null;
            /** Format: date-time */
            created_at: string;
        };
        Notice: components["schemas"]["TournamentStartedNotice"] | components["schemas"]["TournamentChangedNotice"] | components["schemas"]["TournamentCancelledNotice"] | components["schemas"]["TournamentFinishedNotice"] | components["schemas"]["RemovedNotice"] | components["schemas"]["ByeNotice"] | components["schemas"]["ForfeitWonNotice"] | components["schemas"]["ForfeitLostNotice"] | components["schemas"]["MatchMissedNotice"] | components["schemas"]["InvitationDeclinedNotice"] | components["schemas"]["LostOnTimeNotice"] | components["schemas"]["BannedNotice"] | components["schemas"]["UnbannedNotice"] | components["schemas"]["RenamedNotice"] | components["schemas"]["UnrankedNotice"];
        /** NoticeList */
        NoticeList: {
            items: components["schemas"]["Notice"][];
            next: string | null;
        };
        /**
         * NoticeMessage
         * @description A new notice. `unread_notices` is how many are unread now, and includes this one.
         */
        NoticeMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "notice";
            notice: components["schemas"]["Notice"];
            unread_notices: number;
        };
        /**
         * NoticeWebhook
         * @description The player has a new notice.
         */
        NoticeWebhook: {
            /** @constant */
            type: "notice";
            /** Format: date-time */
            timestamp: string;
            data: components["schemas"]["NoticeWebhookData"];
        };
        /**
         * NoticeWebhookData
         * @description The player, and their notice as it was made.
         */
        NoticeWebhookData: {
            player_id: string;
            external_id: string | null;
            notice: components["schemas"]["Notice"];
        };
        /**
         * NoticesReadMessage
         * @description Notices have been marked as read, on this device or another.
         */
        NoticesReadMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "notices_read";
            unread_notices: number;
        };
        /**
         * Occupant
         * @description Who is in a seat. The last three fields are left out where they do not apply.
         */
        Occupant: {
            kind: components["schemas"]["SeatKind"];
            player_id: string | null;
            name: string | null;
            difficulty: components["schemas"]["Difficulty"] | null;
            bot?: boolean;
            reserved_for?: string;
            reserved_name?: string;
        };
        /**
         * Odds
         * @description The chance of exactly this hand, or of scoring above zero in this box. Not reduced. `ways` and `out_of` are null if `out_of` would be above 2^53.
         */
        Odds: {
            id: string;
            ways: number | null;
            out_of: number | null;
            probability: number;
        };
        /** OddsList */
        OddsList: {
            items: components["schemas"]["Odds"][];
            next: string | null;
        };
        /**
         * OpenSeat
         * @description A seat for someone who has the invite, or else for the player whom it is `reserved_for`.
         */
        OpenSeat: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "open";
            reserved_for?: string | null;
        };
        /**
         * Opponent
         * @description The caller's games with one player. The counts compare the caller's place with theirs. An abandoned round is among the `games`, but is no draw.
         */
        Opponent: {
            player_id: string;
            name: string | null;
            games: number;
            wins: number;
            draws: number;
            losses: number;
            /** Format: date-time */
            last_played_at: string;
        };
        /** OpponentList */
        OpponentList: {
            items: components["schemas"]["Opponent"][];
            next: string | null;
        };
        /** @enum {string} */
        Opponents: "anyone" | "bots" | "people";
        /**
         * OptionInfo
         * @description A choice that a room can make. `value_labels` are in the order of `values`.
         */
        OptionInfo: {
            id: string;
            description: string;
            values: (string | boolean)[];
            default: string | boolean;
            label: string;
            value_labels: string[];
        };
        /** @enum {string} */
        Pace: "correspondence" | "live";
        /**
         * Pairing
         * @description `players` has the leader first, and null for one who is erased. `points` are in that order. On the same dice, `room_id` and `game_id` are null until the tournament has ended.
         */
        Pairing: {
            round: number;
            players: (string | null)[];
            room_id: string | null;
            game_id: string | null;
            points: number[] | null;
            /** @enum {string} */
            status: "bye" | "finished" | "forfeit" | "playing" | "waiting";
        };
        /** PairingList */
        PairingList: {
            items: components["schemas"]["Pairing"][];
            next: string | null;
        };
        /** PlayerList */
        PlayerList: {
            items: components["schemas"]["PublicPlayer"][];
            next: string | null;
        };
        /**
         * PlayerSeat
         * @description A seat for whoever makes the room. Several of them share one device.
         */
        PlayerSeat: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "player";
            name?: string | null;
        };
        /**
         * Presence
         * @description The seats whose person is connected.
         */
        Presence: {
            connected: number[];
        };
        /**
         * PresenceMessage
         * @description The seats whose person is connected. It has no id and leaves the version as it is.
         */
        PresenceMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "presence";
            connected: number[];
        };
        /**
         * Problem
         * @description An error (RFC 9457). Programs should look at `code`; `detail` says what to do. `reason` and `until` are there for `banned`. For `not_accepting_invitations`, `reason` is `blocked_by_you` if the caller has blocked that player, and is otherwise left out.
         */
        Problem: {
            type: string;
            title: string;
            status: number;
            code: string;
            detail: string;
            reason?: string;
            /** Format: date-time */
            until?: string;
        };
        /**
         * PublicPlayer
         * @description A player, as anyone may see them.
         */
        PublicPlayer: {
            id: string;
            name: string | null;
            bot: boolean;
            ratings: components["schemas"]["Rating"][];
            metadata: Record<string, unknown> | null;
        };
        /**
         * Rating
         * @description A player's strength at one variant. It starts at 1500, and is provisional for 10 rounds.
         */
        Rating: {
            variant: string;
            rating: number;
            rounds: number;
            wins: number;
            provisional: boolean;
        };
        /** ReactionInfo */
        ReactionInfo: {
            id: string;
            text: string;
        };
        /** ReactionList */
        ReactionList: {
            items: components["schemas"]["ReactionInfo"][];
            next: string | null;
        };
        /**
         * ReactionMessage
         * @description A player's reaction. It has no id, is not stored and leaves the version as it is.
         */
        ReactionMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reaction";
            seat: number;
            reaction: string;
        };
        /** ReactionRequest */
        ReactionRequest: {
            /** @description An `id` from the list of reactions. */
            reaction: string;
        };
        /** ReadNoticesRequest */
        ReadNoticesRequest: {
            /** @description The id of the latest notice that the player has seen. */
            through: string;
        };
        /** RematchRequest */
        RematchRequest: {
            expected_version?: number | null;
            agree?: boolean | null;
            seed?: string | null;
        };
        /**
         * RematchVotedEvent
         * @description A player agreed to a new round or declined it, for all of their `seats`.
         */
        RematchVotedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rematch_voted";
            version: number;
            round: number;
            /** Format: date-time */
            at: string;
            seat: number;
            seats: number[];
            agree: boolean;
            seed: string | null;
            /** @description On the last event of each live change. */
            room?: components["schemas"]["Room"];
        };
        /**
         * RematchWebhook
         * @description Someone else has asked for a rematch. It is sent once a round.
         */
        RematchWebhook: {
            /** @constant */
            type: "rematch";
            /** Format: date-time */
            timestamp: string;
            data: components["schemas"]["WebhookData"];
        };
        /**
         * RematchWithdrawnEvent
         * @description A player took their vote on a new round back, for all of their `seats`. It is no refusal.
         */
        RematchWithdrawnEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rematch_withdrawn";
            version: number;
            round: number;
            /** Format: date-time */
            at: string;
            seat: number;
            seats: number[];
            /** @description On the last event of each live change. */
            room?: components["schemas"]["Room"];
        };
        /**
         * RemovedNotice
         * @description The player was removed from a tournament before its start, or disqualified after it.
         */
        RemovedNotice: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "removed";
            /** @description `organiser`, `app`, `moderator` or `service`. */
            by: string;
            disqualified: boolean;
            id: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            happened_at: string;
            read: boolean;
            /** @description The notice as plain English. */
            text: string;
            room_id: string | null;
            tournament_id: string | null;
            round: number | null;
            tournament_name: string | null;
        };
        /**
         * RenamedNotice
         * @description The player has been given this `name`. It is null if their name was taken away.
         */
        RenamedNotice: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "renamed";
            /** @description `organiser`, `app`, `moderator` or `service`. */
            by: string;
            name: string | null;
            id: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            happened_at: string;
            read: boolean;
            /** @description The notice as plain English. */
            text: string;
            room_id: string | null;
            tournament_id: string | null;
            round: number | null;
        };
        /**
         * Report
         * @description `name` is as it was then. Whoever has been erased is null, and so is the `note`. `reporter_id` is also null if it is `by_service`, and to one app if the reporter is another's.
         */
        Report: {
            id: string;
            player_id: string | null;
            name: string | null;
            reporter_id: string | null;
            by_service: boolean;
            /** @enum {string} */
            reason: "advice" | "cheating" | "farming" | "name" | "other" | "stalling";
            game_id: string | null;
            note: string | null;
            /** @enum {string} */
            status: "closed" | "open";
            /** Format: date-time */
            created_at: string;
        };
        /** ReportList */
        ReportList: {
            items: components["schemas"]["Report"][];
            next: string | null;
        };
        /** ReportRequest */
        ReportRequest: {
            player_id: string;
            /** @enum {string} */
            reason: "cheating" | "name" | "other" | "stalling";
            game_id?: string | null;
            note?: string | null;
        };
        /**
         * ResignRequest
         * @description Default: the caller's seat on turn, or else their first that is still playing.
         */
        ResignRequest: {
            expected_version?: number | null;
            seat?: number | null;
        };
        /**
         * ResignedEvent
         * @description A seat gave up the round.
         */
        ResignedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "resigned";
            version: number;
            round: number;
            /** Format: date-time */
            at: string;
            seat: number;
            /** @description On the last event of each live change. */
            room?: components["schemas"]["Room"];
        };
        /**
         * Result
         * @description How a round ended. `winner` is null in a draw, solo and when abandoned.
         */
        Result: {
            winner: number | null;
            places: number[];
            totals: number[] | null;
            /** @enum {string} */
            reason: "abandoned" | "completed" | "resigned" | "timeout";
        };
        /**
         * Review
         * @description Each decision of a round against the best one, and each seat's luck and skill. Its values are estimates unless it is `exact`.
         */
        Review: {
            room_id: string;
            round: number;
            seats: components["schemas"]["SeatReview"][];
            decisions: components["schemas"]["Decision"][];
            exact: boolean;
        };
        /**
         * ReviewedGame
         * @description One whole game. `review` is null if its rules have no solver.
         */
        ReviewedGame: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game";
            id: string;
            room_id: string;
            round: number;
            variant: components["schemas"]["VariantRef"];
            mode: components["schemas"]["Mode"];
            rated: boolean;
            test_dice: boolean;
            /** Format: date-time */
            finished_at: string;
            result: components["schemas"]["Result"];
            metadata: Record<string, unknown> | null;
            tournament: components["schemas"]["TournamentRound"] | null;
            seats: components["schemas"]["GameSeat"][];
            events: components["schemas"]["Event"][];
            fairness: components["schemas"]["Fairness"];
            rules: components["schemas"]["Rules"] | null;
            review: components["schemas"]["Review"] | null;
        };
        /**
         * RollMove
         * @description Hold these positions and roll the rest.
         */
        RollMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "roll";
            held: number[];
            value: number;
        };
        /**
         * RollRequest
         * @description Leave `held` out to keep the holds; send `[]` to release them.
         */
        RollRequest: {
            expected_version?: number | null;
            held?: number[] | null;
        };
        /**
         * RolledEvent
         * @description The dice that were not held were thrown.
         */
        RolledEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rolled";
            version: number;
            round: number;
            /** Format: date-time */
            at: string;
            seat: number;
            turn: number;
            roll: number;
            held: number[];
            dice: number[];
            /** @description On the last event of each live change. */
            room?: components["schemas"]["Room"];
        };
        /**
         * Room
         * @description A room, as every viewer sees it. `unrated_reason` says why a matched one is not `rated`. `join_by` is there while a match or a tournament waits for its players. `finished_at` is when the round of `result` ended.
         */
        Room: {
            id: string;
            version: number;
            status: components["schemas"]["Status"];
            mode: components["schemas"]["Mode"];
            round: number;
            draws: number;
            host_player_id: string;
            variant: components["schemas"]["VariantRef"];
            seats: components["schemas"]["Seat"][];
            turn: components["schemas"]["Turn"] | null;
            sheets: components["schemas"]["Sheet"][] | null;
            hands: (components["schemas"]["Hand"] | null)[] | null;
            result: components["schemas"]["Result"] | null;
            fairness: components["schemas"]["Fairness"];
            auto_start: boolean;
            hints: boolean;
            turn_seconds: number | null;
            computer_delay_ms: number;
            /** Format: date-time */
            updated_at: string;
            /** Format: date-time */
            expires_at: string;
            pace: components["schemas"]["Pace"];
            matched: boolean;
            rated: boolean;
            unrated_reason: components["schemas"]["UnratedReason"] | null;
            test_dice: boolean;
            metadata: Record<string, unknown> | null;
            tournament: components["schemas"]["TournamentRound"] | null;
            join_by: string | null;
            finished_at: string | null;
        };
        /** RoomList */
        RoomList: {
            items: components["schemas"]["Room"][];
            next: string | null;
        };
        /**
         * RoomMessage
         * @description One of the player's rooms, which has changed.
         */
        RoomMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "room";
            room: components["schemas"]["Room"];
        };
        /** RoundList */
        RoundList: {
            items: components["schemas"]["RoundSummary"][];
            next: string | null;
        };
        /**
         * RoundRecord
         * @description A finished round, from `started` to `finished`, with all that is needed to check its dice. `rules` are those by which it was scored. They are null in Poker Dice.
         */
        RoundRecord: {
            room_id: string;
            round: number;
            variant: components["schemas"]["VariantRef"];
            seats: components["schemas"]["Occupant"][];
            events: components["schemas"]["Event"][];
            result: components["schemas"]["Result"];
            fairness: components["schemas"]["Fairness"];
            /** Format: date-time */
            finished_at: string;
            test_dice: boolean;
            game_id: string | null;
            rules: components["schemas"]["Rules"] | null;
        };
        /**
         * RoundResult
         * @description What an entrant got in one round, whether or not a game was played.
         */
        RoundResult: {
            round: number;
            /** @enum {string} */
            status: "bye" | "finished" | "forfeit" | "playing" | "waiting";
            points: number;
        };
        /**
         * RoundSummary
         * @description How a round ended. `game_id` is null if the service has no database.
         */
        RoundSummary: {
            round: number;
            result: components["schemas"]["Result"];
            game_id: string | null;
        };
        /**
         * Rules
         * @description A game on a score sheet. It holds no text that was written from it.
         */
        Rules: {
            /** @description Tidied as a player's name is. */
            name: string;
            summary?: string | null;
            dice?: number | null;
            rolls?: number | null;
            saved_rolls?: boolean | null;
            order?: ("forced" | "free") | null;
            /** @description From the top down. */
            boxes: components["schemas"]["BoxRules"][];
            upper_bonus?: components["schemas"]["UpperBonus"] | null;
            joker?: components["schemas"]["Joker"] | null;
        };
        /**
         * ScoreMove
         * @description Fill this box.
         */
        ScoreMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "score";
            category: string;
            value: number;
        };
        /** ScoreRequest */
        ScoreRequest: {
            expected_version?: number | null;
            /** @description A box's id, as in `turn.choices`. */
            category: string;
        };
        /**
         * ScoredEvent
         * @description A box was filled.
         */
        ScoredEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "scored";
            version: number;
            round: number;
            /** Format: date-time */
            at: string;
            seat: number;
            turn: number;
            category: string;
            points: number;
            bonus: number;
            /** @description On the last event of each live change. */
            room?: components["schemas"]["Room"];
        };
        /**
         * Seat
         * @description One place at the table. `left` marks a player who walked out of the running round.
         */
        Seat: {
            kind: components["schemas"]["SeatKind"];
            player_id: string | null;
            name: string | null;
            difficulty: components["schemas"]["Difficulty"] | null;
            wins: number;
            resigned: boolean;
            wants_rematch: boolean | null;
            left: boolean;
            bot: boolean;
            reserved_for: string | null;
            reserved_name: string | null;
        };
        /**
         * SeatChangedEvent
         * @description A seat's name or difficulty changed, or it got a `seed` for the coming round. `host_player_id` is there when the seat's player has taken over from a host who had no seat, and `kind` when an open seat has gone to a computer.
         */
        SeatChangedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat_changed";
            version: number;
            round: number;
            /** Format: date-time */
            at: string;
            seat: number;
            name: string | null;
            difficulty: components["schemas"]["Difficulty"] | null;
            seed: string | null;
            host_player_id?: string;
            kind?: components["schemas"]["SeatKind"];
            /** @description On the last event of each live change. */
            room?: components["schemas"]["Room"];
        };
        /** @enum {string} */
        SeatKind: "computer" | "open" | "player";
        SeatPlan: components["schemas"]["PlayerSeat"] | components["schemas"]["OpenSeat"] | components["schemas"]["ComputerSeat"];
        /**
         * SeatRequest
         * @description A seat is asked for.
         */
        SeatRequest: {
            expected_version?: number | null;
            name?: string | null;
            seed?: string | null;
        };
        /**
         * SeatReview
         * @description In a completed round, `expected` + `luck` + `skill` = `result`, in the unit of advice. `expected` is what best play is worth as the seat's first turn begins. `skill` is never above 0: it is what decisions lost, resigning included. `luck` is all that the seat did not decide; in a round that ended early, it is only what the seat's own throws brought.
         */
        SeatReview: {
            seat: number;
            expected: number;
            luck: number;
            skill: number;
            result: number;
        };
        /**
         * SeatsDroppedEvent
         * @description These open seats were taken away, just before a start. Later seats get lower numbers.
         */
        SeatsDroppedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seats_dropped";
            version: number;
            round: number;
            /** Format: date-time */
            at: string;
            seats: number[];
            /** @description On the last event of each live change. */
            room?: components["schemas"]["Room"];
        };
        /**
         * Seek
         * @description A player's wish for a game with strangers. `room_id` is null until it is matched.
         */
        Seek: {
            variant: string;
            players: number;
            pace: components["schemas"]["Pace"];
            opponents: components["schemas"]["Opponents"];
            computer_after_seconds: number | null;
            difficulty: components["schemas"]["Difficulty"];
            options: {
                [key: string]: string | boolean;
            } | null;
            turn_seconds: number | null;
            pool: string | null;
            /** @enum {string} */
            status: "matched" | "waiting";
            room_id: string | null;
        };
        /**
         * SeekMessage
         * @description The player's seek has changed. It is null if it has ended.
         */
        SeekMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seek";
            seek: components["schemas"]["Seek"] | null;
        };
        /**
         * SeekRequest
         * @description By default a person seeks `people` and a bot `anyone`, at a `live` pace. It matches only seeks with the same `options`, `turn_seconds` and `pool`, which is any label and is private to the seeker's app. A match with any of the three is not rated, nor is one of an unlisted variant.
         */
        SeekRequest: {
            /** @description A variant's id, such as `yatzy` or `poker-dice`. */
            variant: string;
            players?: number | null;
            pace?: components["schemas"]["Pace"] | null;
            opponents?: components["schemas"]["Opponents"] | null;
            computer_after_seconds?: number | null;
            difficulty?: components["schemas"]["Difficulty"] | null;
            options?: {
                [key: string]: string | boolean;
            } | null;
            turn_seconds?: number | null;
            pool?: string | null;
        };
        /**
         * Sheet
         * @description One seat's score. `boxes` has the filled boxes only. `saved_rolls` are those that its last turn left over, where the rules save them.
         */
        Sheet: {
            boxes: {
                [key: string]: number;
            };
            upper: number;
            upper_bonus: number;
            extra_bonus: number;
            total: number;
            saved_rolls: number;
        };
        /**
         * SnapshotMessage
         * @description The room as it is. `gap` is there when events since the cursor could not be given.
         */
        SnapshotMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "snapshot";
            version: number;
            room: components["schemas"]["Room"];
            gap?: boolean;
        };
        /**
         * Solver
         * @description Whether the variant has been solved. Until then computers wait, and there is no advice. `expected` is the mean score of `hard`. It is null while `solving`, and in Poker Dice.
         */
        Solver: {
            /** @enum {string} */
            status: "ready" | "solving";
            exact: boolean;
            expected: number | null;
        };
        /**
         * StandMove
         * @description Keep this hand.
         */
        StandMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "stand";
            value: number;
        };
        /**
         * Standing
         * @description A place on a leaderboard. Equal ratings share a rank.
         */
        Standing: {
            variant: string;
            rating: number;
            rounds: number;
            wins: number;
            provisional: boolean;
            rank: number;
            player_id: string;
            name: string | null;
        };
        /**
         * StandingGame
         * @description One of an entrant's games. `total` needs a sheet, and `skill` a game that was completed.
         */
        StandingGame: {
            round: number;
            game_id: string;
            total: number | null;
            skill: number | null;
        };
        /** StartRequest */
        StartRequest: {
            expected_version?: number | null;
            seed?: string | null;
            drop_open_seats?: boolean | null;
        };
        /**
         * StartedEvent
         * @description A round began with `seat` on turn, and its seeds were frozen.
         */
        StartedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "started";
            version: number;
            round: number;
            /** Format: date-time */
            at: string;
            seat: number;
            commitment: string;
            seeds: string[];
            /** @description On the last event of each live change. */
            room?: components["schemas"]["Room"];
        };
        /**
         * Stats
         * @description A player's finished rounds. Scores are of full sheets; `hands` is for Poker Dice.
         */
        Stats: {
            rounds: number;
            wins: number;
            draws: number;
            best_score: number | null;
            mean_score: number | null;
            hands: {
                [key: string]: number;
            } | null;
        };
        /** @enum {string} */
        Status: "closed" | "finished" | "lobby" | "playing";
        /**
         * StoodEvent
         * @description A Poker Dice hand was finished.
         */
        StoodEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "stood";
            version: number;
            round: number;
            /** Format: date-time */
            at: string;
            seat: number;
            turn: number;
            dice: number[];
            hand: string;
            rolls: number;
            strength: number;
            /** @description On the last event of each live change. */
            room?: components["schemas"]["Room"];
        };
        /**
         * TimedOutEvent
         * @description The turn clock ran out, or the seat `skipped_by` ended an absent person's turn. The events of the move made for the seat follow.
         */
        TimedOutEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "timed_out";
            version: number;
            round: number;
            /** Format: date-time */
            at: string;
            seat: number;
            turn: number;
            skipped_by?: number;
            /** @description On the last event of each live change. */
            room?: components["schemas"]["Room"];
        };
        /**
         * TimedOutWebhook
         * @description The player's time ran out.
         */
        TimedOutWebhook: {
            /** @constant */
            type: "timed_out";
            /** Format: date-time */
            timestamp: string;
            data: components["schemas"]["WebhookData"];
        };
        /**
         * TokenInfo
         * @description A token, without its secret. One of `kind` app came from signing in by external id.
         */
        TokenInfo: {
            token_id: string;
            label: string | null;
            created_at: string | null;
            /** @enum {string} */
            kind: "app" | "device";
            current: boolean;
            /** Format: date-time */
            last_used_at: string;
        };
        /** TokenList */
        TokenList: {
            items: components["schemas"]["TokenInfo"][];
            next: string | null;
        };
        /**
         * Tournament
         * @description Anyone who knows its id can watch. `round` is 0 until the first has been paired. `rounds` may be null until the start. Only one on the same dice has a `commitment`, and once it has ended, a `secret`. `next_round_at` is null except in the pause between two rounds.
         */
        Tournament: {
            id: string;
            version: number;
            name: string;
            description: string | null;
            organiser_id: string | null;
            /** @enum {string} */
            status: "cancelled" | "finished" | "open" | "playing";
            cancellation_reason: string | null;
            variant: components["schemas"]["VariantRef"];
            options: {
                [key: string]: string | boolean;
            };
            /** @enum {string} */
            format: "round_robin" | "same_dice" | "swiss";
            rounds: number | null;
            round: number;
            players: number;
            /** @enum {string} */
            entry: "anyone" | "app" | "invite";
            admits: components["schemas"]["Opponents"];
            late_entry: boolean;
            max_players: number | null;
            pace: components["schemas"]["Pace"];
            turn_seconds: number | null;
            join_seconds: number;
            pause_seconds: number;
            starts_at: string | null;
            next_round_at: string | null;
            ends_at: string | null;
            commitment: string | null;
            secret: string | null;
        };
        /**
         * TournamentAccess
         * @description What lets others enter.
         */
        TournamentAccess: {
            invite: string;
            link: string;
        };
        /**
         * TournamentCancelledNotice
         * @description A tournament that the player entered has been cancelled.
         */
        TournamentCancelledNotice: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tournament_cancelled";
            /** @description `organiser` or `moderator`, who cancelled it; or `too_few_players`, `never_started`, `organiser_banned` or `organiser_erased`. */
            reason: string;
            id: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            happened_at: string;
            read: boolean;
            /** @description The notice as plain English. */
            text: string;
            room_id: string | null;
            tournament_id: string | null;
            round: number | null;
            tournament_name: string | null;
        };
        /**
         * TournamentChangedNotice
         * @description A tournament's times or its clock have changed to these. It replaces an unread one.
         */
        TournamentChangedNotice: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tournament_changed";
            starts_at: string | null;
            ends_at: string | null;
            pace: components["schemas"]["Pace"];
            turn_seconds: number | null;
            join_seconds: number;
            pause_seconds: number;
            id: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            happened_at: string;
            read: boolean;
            /** @description The notice as plain English. */
            text: string;
            room_id: string | null;
            tournament_id: string | null;
            round: number | null;
            tournament_name: string | null;
        };
        /**
         * TournamentExportEnd
         * @description The last line. An export without it was cut short.
         */
        TournamentExportEnd: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "end";
            rows: number;
            games: number;
        };
        TournamentExportLine: components["schemas"]["ExportedTournament"] | components["schemas"]["ExportedStanding"] | components["schemas"]["ReviewedGame"] | components["schemas"]["TournamentExportEnd"];
        /**
         * TournamentFinishedNotice
         * @description A tournament has finished. This is the player's row, in a table of `players` rows.
         */
        TournamentFinishedNotice: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tournament_finished";
            rank: number;
            players: number;
            points: number;
            withdrawn: boolean;
            disqualified: boolean;
            id: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            happened_at: string;
            read: boolean;
            /** @description The notice as plain English. */
            text: string;
            room_id: string | null;
            tournament_id: string | null;
            round: number | null;
            tournament_name: string | null;
        };
        /** TournamentList */
        TournamentList: {
            items: components["schemas"]["Tournament"][];
            next: string | null;
        };
        /**
         * TournamentMessage
         * @description The tournament as it is now. Changes that come close together may share a message.
         */
        TournamentMessage: {
            /** @constant */
            type: "tournament";
            tournament: components["schemas"]["Tournament"];
        };
        /**
         * TournamentRound
         * @description The tournament that a room or a game is part of, and which of its rounds.
         */
        TournamentRound: {
            id: string;
            round: number;
        };
        /**
         * TournamentStanding
         * @description `games`, `game_ids` and `skill` are null until the end. An erased player has no id or name. `external_id` is null unless the caller sends the key of the player's app.
         */
        TournamentStanding: {
            rank: number;
            player_id: string | null;
            name: string | null;
            bot: boolean;
            points: number;
            tie_breaks: number[];
            played: number;
            withdrawn: boolean;
            disqualified: boolean;
            external_id: string | null;
            games: components["schemas"]["StandingGame"][] | null;
            game_ids: string[] | null;
            skill: number | null;
        };
        /** TournamentStandings */
        TournamentStandings: {
            items: components["schemas"]["TournamentStanding"][];
            next: string | null;
        };
        /**
         * TournamentStartedNotice
         * @description A tournament that the player entered has started.
         */
        TournamentStartedNotice: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tournament_started";
            ends_at: string | null;
            id: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            happened_at: string;
            read: boolean;
            /** @description The notice as plain English. */
            text: string;
            room_id: string | null;
            tournament_id: string | null;
            round: number | null;
            tournament_name: string | null;
        };
        /**
         * TournamentWebhook
         * @description A round of the player's tournament has been paired, or the tournament has ended.
         */
        TournamentWebhook: {
            /** @constant */
            type: "tournament";
            /** Format: date-time */
            timestamp: string;
            data: components["schemas"]["TournamentWebhookData"];
        };
        /**
         * TournamentWebhookData
         * @description The organiser, and how their tournament stands. `players` is empty.
         */
        TournamentWebhookData: {
            player_id: string;
            external_id: string | null;
            round: number;
            version: number;
            variant: string;
            /** @enum {string} */
            mode: "computer" | "local" | "online" | "solo";
            /** @enum {string} */
            pace: "correspondence" | "live";
            players: components["schemas"]["WebhookPlayer"][];
            tournament_id: string;
            /** @enum {string} */
            status: "cancelled" | "finished" | "open" | "playing";
        };
        /**
         * Turn
         * @description The turn being played. `actions` and `choices` list exactly what is legal now. `restriction` tells a player why some empty boxes are not among the choices.
         */
        Turn: {
            seat: number;
            number: number;
            dice: number[] | null;
            held: number[];
            rolls_left: number;
            roll_limit: number;
            actions: ("hold" | "roll" | "score" | "stand")[];
            deadline: string | null;
            hand: string | null;
            to_beat: number[] | null;
            choices: components["schemas"]["Choice"][];
            restriction: string | null;
        };
        /**
         * TurnWebhook
         * @description The player's turn has begun.
         */
        TurnWebhook: {
            /** @constant */
            type: "turn";
            /** Format: date-time */
            timestamp: string;
            data: components["schemas"]["TurnWebhookData"];
        };
        /**
         * TurnWebhookData
         * @description `connected` is whether the player is in the room now. `last_move` ended the turn before.
         */
        TurnWebhookData: {
            player_id: string;
            external_id: string | null;
            round: number;
            version: number;
            variant: string;
            /** @enum {string} */
            mode: "computer" | "local" | "online" | "solo";
            /** @enum {string} */
            pace: "correspondence" | "live";
            players: components["schemas"]["WebhookPlayer"][];
            room_id: string;
            deadline: string | null;
            connected: boolean;
            last_move: (components["schemas"]["ScoredEvent"] | components["schemas"]["StoodEvent"] | components["schemas"]["ResignedEvent"]) | null;
        };
        /**
         * UnbannedNotice
         * @description The player's ban has ended. `by` is `service` if it ran out.
         */
        UnbannedNotice: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unbanned";
            /** @description `organiser`, `app`, `moderator` or `service`. */
            by: string;
            id: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            happened_at: string;
            read: boolean;
            /** @description The notice as plain English. */
            text: string;
            room_id: string | null;
            tournament_id: string | null;
            round: number | null;
        };
        /**
         * UnrankedNotice
         * @description The player is off the leaderboards. `by` is `service` if their play looked like advice.
         */
        UnrankedNotice: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unranked";
            /** @description `organiser`, `app`, `moderator` or `service`. */
            by: string;
            id: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            happened_at: string;
            read: boolean;
            /** @description The notice as plain English. */
            text: string;
            room_id: string | null;
            tournament_id: string | null;
            round: number | null;
        };
        /** @enum {string} */
        UnratedReason: "computers" | "met_often" | "own_terms" | "rematch" | "same_address";
        /** UnreadNotices */
        UnreadNotices: {
            unread_notices: number;
        };
        /**
         * UpperBonus
         * @description The `points` added as soon as the upper section reaches `threshold`.
         */
        UpperBonus: {
            threshold: number;
            points: number;
        };
        /**
         * VariantInfo
         * @description All that a frontend needs to draw a game. A variant has either `boxes` or `hands`. `rules` are under the options asked for, and null in Poker Dice. Only a `published` variant is listed and rated. No new room takes one that is `withdrawn`.
         */
        VariantInfo: {
            id: string;
            version: number;
            versions: number[];
            name: string;
            face_labels: string[];
            options: components["schemas"]["OptionInfo"][];
            difficulties: components["schemas"]["Difficulty"][];
            boxes: components["schemas"]["BoxInfo"][] | null;
            upper_bonus: components["schemas"]["UpperBonus"] | null;
            hands: components["schemas"]["HandInfo"][] | null;
            summary: string;
            dice: number;
            rolls: number;
            saved_rolls: boolean;
            rules: components["schemas"]["Rules"] | null;
            solver: components["schemas"]["Solver"];
            published: boolean;
            withdrawn: boolean;
        };
        /** VariantList */
        VariantList: {
            items: components["schemas"]["VariantInfo"][];
            next: string | null;
        };
        /**
         * VariantRef
         * @description The rules of a room, fixed when it is made.
         */
        VariantRef: {
            id: string;
            version: number;
            options: {
                [key: string]: string | boolean;
            };
        };
        /**
         * WebhookData
         * @description The player that a webhook is about, and their room. `players` has one for each seat.
         */
        WebhookData: {
            player_id: string;
            external_id: string | null;
            round: number;
            version: number;
            variant: string;
            /** @enum {string} */
            mode: "computer" | "local" | "online" | "solo";
            /** @enum {string} */
            pace: "correspondence" | "live";
            players: components["schemas"]["WebhookPlayer"][];
            room_id: string;
        };
        /**
         * WebhookPlayer
         * @description Who has a seat, or is invited to it. `external_id` is there for the app's own players.
         */
        WebhookPlayer: {
            player_id: string | null;
            name: string | null;
            external_id?: string | null;
        };
        /**
         * WholeInbox
         * @description Everything that needs the player's attention. It replaces all earlier messages.
         */
        WholeInbox: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "inbox";
            rooms: components["schemas"]["Room"][];
            invitations: components["schemas"]["Room"][];
            seek: components["schemas"]["Seek"] | null;
            unread_notices: number;
        };
        /** @enum {string} */
        RouteErrorCode: "all_dice_held" | "already_resigned" | "api_key_required" | "banned" | "body_too_large" | "box_out_of_order" | "category_filled" | "code_not_found" | "cursor_lost" | "database_unavailable" | "external_id_taken" | "game_not_found" | "hints_off" | "idempotency_key_reused" | "impossible_position" | "invalid_api_key" | "invalid_dice" | "invalid_held" | "invalid_invite" | "invalid_json" | "invalid_name" | "invalid_option" | "invalid_request" | "invalid_rules" | "invalid_seats" | "invalid_seed" | "invalid_ticket" | "invalid_token" | "joker_placement" | "last_token" | "log_damaged" | "longer_ban_running" | "missing_token" | "must_roll_first" | "no_database" | "no_games_left" | "no_rematch" | "no_rolls_left" | "no_seek" | "node_outdated" | "not_a_computer" | "not_accepting_invitations" | "not_admitted" | "not_an_app" | "not_found" | "not_host" | "not_invited" | "not_moderator" | "not_organiser" | "not_playing" | "not_same_dice" | "not_seated" | "not_your_seat" | "not_your_turn" | "notice_not_found" | "overloaded" | "player_not_found" | "player_not_gone" | "players_not_connected" | "precondition_failed" | "rate_limited" | "rematch_not_agreed" | "report_not_found" | "room_busy" | "room_closed" | "room_full" | "room_not_found" | "round_gone" | "round_in_progress" | "round_not_found" | "seat_empty" | "seat_taken" | "seats_open" | "shutting_down" | "solving" | "store_unavailable" | "terms_fixed" | "test_dice_off" | "token_not_found" | "too_few_players" | "too_many_blocks" | "too_many_changes" | "too_many_failed_matches" | "too_many_invitations" | "too_many_requests" | "too_many_rounds" | "too_many_streams" | "too_many_variants" | "tournament_full" | "tournament_not_found" | "tournament_not_over" | "tournament_not_started" | "tournament_over" | "tournament_started" | "unknown_category" | "unknown_difficulty" | "unknown_field" | "unknown_option" | "unknown_reaction" | "unknown_seat" | "unknown_variant" | "unknown_version" | "variant_built_in" | "variant_not_found" | "version_conflict" | "wrong_game";
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Absence = components['schemas']['Absence'];
export type Access = components['schemas']['Access'];
export type Action = components['schemas']['Action'];
export type ActionList = components['schemas']['ActionList'];
export type AddTokenRequest = components['schemas']['AddTokenRequest'];
export type Admission = components['schemas']['Admission'];
export type Advice = components['schemas']['Advice'];
export type AdviceRequest = components['schemas']['AdviceRequest'];
export type BanRequest = components['schemas']['BanRequest'];
export type BannedNotice = components['schemas']['BannedNotice'];
export type Block = components['schemas']['Block'];
export type BlockList = components['schemas']['BlockList'];
export type BoxInfo = components['schemas']['BoxInfo'];
export type BoxRules = components['schemas']['BoxRules'];
export type ByWebhookData = components['schemas']['ByWebhookData'];
export type ByeNotice = components['schemas']['ByeNotice'];
export type ChangePlayerRequest = components['schemas']['ChangePlayerRequest'];
export type ChangeReportRequest = components['schemas']['ChangeReportRequest'];
export type ChangeSeatRequest = components['schemas']['ChangeSeatRequest'];
export type ChangeTournamentRequest = components['schemas']['ChangeTournamentRequest'];
export type Choice = components['schemas']['Choice'];
export type ClosedEvent = components['schemas']['ClosedEvent'];
export type ClosedWebhook = components['schemas']['ClosedWebhook'];
export type ClubStanding = components['schemas']['ClubStanding'];
export type ClubStandings = components['schemas']['ClubStandings'];
export type Code = components['schemas']['Code'];
export type CommandRequest = components['schemas']['CommandRequest'];
export type ComputerSeat = components['schemas']['ComputerSeat'];
export type CreatePlayerRequest = components['schemas']['CreatePlayerRequest'];
export type CreateRoomRequest = components['schemas']['CreateRoomRequest'];
export type CreateTournamentRequest = components['schemas']['CreateTournamentRequest'];
export type CreatedEvent = components['schemas']['CreatedEvent'];
export type CreatedTournament = components['schemas']['CreatedTournament'];
export type Credentials = components['schemas']['Credentials'];
export type DeadlineNearWebhook = components['schemas']['DeadlineNearWebhook'];
export type DeadlineWebhookData = components['schemas']['DeadlineWebhookData'];
export type Decision = components['schemas']['Decision'];
export type DeclinedEvent = components['schemas']['DeclinedEvent'];
export type DeclinedWebhook = components['schemas']['DeclinedWebhook'];
export type Difficulty = components['schemas']['Difficulty'];
export type EmptyRequest = components['schemas']['EmptyRequest'];
export type EntryRequest = components['schemas']['EntryRequest'];
export type Event = components['schemas']['Event'];
export type EventList = components['schemas']['EventList'];
export type ExportEnd = components['schemas']['ExportEnd'];
export type ExportLine = components['schemas']['ExportLine'];
export type ExportedAction = components['schemas']['ExportedAction'];
export type ExportedBan = components['schemas']['ExportedBan'];
export type ExportedEntry = components['schemas']['ExportedEntry'];
export type ExportedEvidence = components['schemas']['ExportedEvidence'];
export type ExportedGame = components['schemas']['ExportedGame'];
export type ExportedMention = components['schemas']['ExportedMention'];
export type ExportedPlayer = components['schemas']['ExportedPlayer'];
export type ExportedRenaming = components['schemas']['ExportedRenaming'];
export type ExportedSkill = components['schemas']['ExportedSkill'];
export type ExportedStanding = components['schemas']['ExportedStanding'];
export type ExportedStats = components['schemas']['ExportedStats'];
export type ExportedTournament = components['schemas']['ExportedTournament'];
export type ExternalIdRequest = components['schemas']['ExternalIdRequest'];
export type Fairness = components['schemas']['Fairness'];
export type FinishedEvent = components['schemas']['FinishedEvent'];
export type FinishedWebhook = components['schemas']['FinishedWebhook'];
export type FinishedWebhookData = components['schemas']['FinishedWebhookData'];
export type ForfeitLostNotice = components['schemas']['ForfeitLostNotice'];
export type ForfeitWonNotice = components['schemas']['ForfeitWonNotice'];
export type Game = components['schemas']['Game'];
export type GameList = components['schemas']['GameList'];
export type GameRecord = components['schemas']['GameRecord'];
export type GameSeat = components['schemas']['GameSeat'];
export type GoneMessage = components['schemas']['GoneMessage'];
export type GovernPlayerRequest = components['schemas']['GovernPlayerRequest'];
export type GovernedPlayer = components['schemas']['GovernedPlayer'];
export type GovernedPlayerList = components['schemas']['GovernedPlayerList'];
export type Hand = components['schemas']['Hand'];
export type HandInfo = components['schemas']['HandInfo'];
export type Health = components['schemas']['Health'];
export type HeldEvent = components['schemas']['HeldEvent'];
export type HoldRequest = components['schemas']['HoldRequest'];
export type Identity = components['schemas']['Identity'];
export type InboxMessage = components['schemas']['InboxMessage'];
export type InvitationDeclinedNotice = components['schemas']['InvitationDeclinedNotice'];
export type InvitationMessage = components['schemas']['InvitationMessage'];
export type InvitedWebhook = components['schemas']['InvitedWebhook'];
export type JoinRequest = components['schemas']['JoinRequest'];
export type JoinedEvent = components['schemas']['JoinedEvent'];
export type Joker = components['schemas']['Joker'];
export type Leaderboard = components['schemas']['Leaderboard'];
export type LeftEvent = components['schemas']['LeftEvent'];
export type LostOnTimeNotice = components['schemas']['LostOnTimeNotice'];
export type MatchMissedNotice = components['schemas']['MatchMissedNotice'];
export type Message = components['schemas']['Message'];
export type Mode = components['schemas']['Mode'];
export type Move = components['schemas']['Move'];
export type NewToken = components['schemas']['NewToken'];
export type Notice = components['schemas']['Notice'];
export type NoticeList = components['schemas']['NoticeList'];
export type NoticeMessage = components['schemas']['NoticeMessage'];
export type NoticeWebhook = components['schemas']['NoticeWebhook'];
export type NoticeWebhookData = components['schemas']['NoticeWebhookData'];
export type NoticesReadMessage = components['schemas']['NoticesReadMessage'];
export type Occupant = components['schemas']['Occupant'];
export type Odds = components['schemas']['Odds'];
export type OddsList = components['schemas']['OddsList'];
export type OpenSeat = components['schemas']['OpenSeat'];
export type Opponent = components['schemas']['Opponent'];
export type OpponentList = components['schemas']['OpponentList'];
export type Opponents = components['schemas']['Opponents'];
export type OptionInfo = components['schemas']['OptionInfo'];
export type Pace = components['schemas']['Pace'];
export type Pairing = components['schemas']['Pairing'];
export type PairingList = components['schemas']['PairingList'];
export type PlayerList = components['schemas']['PlayerList'];
export type PlayerSeat = components['schemas']['PlayerSeat'];
export type Presence = components['schemas']['Presence'];
export type PresenceMessage = components['schemas']['PresenceMessage'];
export type Problem = components['schemas']['Problem'];
export type PublicPlayer = components['schemas']['PublicPlayer'];
export type Rating = components['schemas']['Rating'];
export type ReactionInfo = components['schemas']['ReactionInfo'];
export type ReactionList = components['schemas']['ReactionList'];
export type ReactionMessage = components['schemas']['ReactionMessage'];
export type ReactionRequest = components['schemas']['ReactionRequest'];
export type ReadNoticesRequest = components['schemas']['ReadNoticesRequest'];
export type RematchRequest = components['schemas']['RematchRequest'];
export type RematchVotedEvent = components['schemas']['RematchVotedEvent'];
export type RematchWebhook = components['schemas']['RematchWebhook'];
export type RematchWithdrawnEvent = components['schemas']['RematchWithdrawnEvent'];
export type RemovedNotice = components['schemas']['RemovedNotice'];
export type RenamedNotice = components['schemas']['RenamedNotice'];
export type Report = components['schemas']['Report'];
export type ReportList = components['schemas']['ReportList'];
export type ReportRequest = components['schemas']['ReportRequest'];
export type ResignRequest = components['schemas']['ResignRequest'];
export type ResignedEvent = components['schemas']['ResignedEvent'];
export type Result = components['schemas']['Result'];
export type Review = components['schemas']['Review'];
export type ReviewedGame = components['schemas']['ReviewedGame'];
export type RollMove = components['schemas']['RollMove'];
export type RollRequest = components['schemas']['RollRequest'];
export type RolledEvent = components['schemas']['RolledEvent'];
export type Room = components['schemas']['Room'];
export type RoomList = components['schemas']['RoomList'];
export type RoomMessage = components['schemas']['RoomMessage'];
export type RoundList = components['schemas']['RoundList'];
export type RoundRecord = components['schemas']['RoundRecord'];
export type RoundResult = components['schemas']['RoundResult'];
export type RoundSummary = components['schemas']['RoundSummary'];
export type Rules = components['schemas']['Rules'];
export type ScoreMove = components['schemas']['ScoreMove'];
export type ScoreRequest = components['schemas']['ScoreRequest'];
export type ScoredEvent = components['schemas']['ScoredEvent'];
export type Seat = components['schemas']['Seat'];
export type SeatChangedEvent = components['schemas']['SeatChangedEvent'];
export type SeatKind = components['schemas']['SeatKind'];
export type SeatPlan = components['schemas']['SeatPlan'];
export type SeatRequest = components['schemas']['SeatRequest'];
export type SeatReview = components['schemas']['SeatReview'];
export type SeatsDroppedEvent = components['schemas']['SeatsDroppedEvent'];
export type Seek = components['schemas']['Seek'];
export type SeekMessage = components['schemas']['SeekMessage'];
export type SeekRequest = components['schemas']['SeekRequest'];
export type Sheet = components['schemas']['Sheet'];
export type SnapshotMessage = components['schemas']['SnapshotMessage'];
export type Solver = components['schemas']['Solver'];
export type StandMove = components['schemas']['StandMove'];
export type Standing = components['schemas']['Standing'];
export type StandingGame = components['schemas']['StandingGame'];
export type StartRequest = components['schemas']['StartRequest'];
export type StartedEvent = components['schemas']['StartedEvent'];
export type Stats = components['schemas']['Stats'];
export type Status = components['schemas']['Status'];
export type StoodEvent = components['schemas']['StoodEvent'];
export type TimedOutEvent = components['schemas']['TimedOutEvent'];
export type TimedOutWebhook = components['schemas']['TimedOutWebhook'];
export type TokenInfo = components['schemas']['TokenInfo'];
export type TokenList = components['schemas']['TokenList'];
export type Tournament = components['schemas']['Tournament'];
export type TournamentAccess = components['schemas']['TournamentAccess'];
export type TournamentCancelledNotice = components['schemas']['TournamentCancelledNotice'];
export type TournamentChangedNotice = components['schemas']['TournamentChangedNotice'];
export type TournamentExportEnd = components['schemas']['TournamentExportEnd'];
export type TournamentExportLine = components['schemas']['TournamentExportLine'];
export type TournamentFinishedNotice = components['schemas']['TournamentFinishedNotice'];
export type TournamentList = components['schemas']['TournamentList'];
export type TournamentMessage = components['schemas']['TournamentMessage'];
export type TournamentRound = components['schemas']['TournamentRound'];
export type TournamentStanding = components['schemas']['TournamentStanding'];
export type TournamentStandings = components['schemas']['TournamentStandings'];
export type TournamentStartedNotice = components['schemas']['TournamentStartedNotice'];
export type TournamentWebhook = components['schemas']['TournamentWebhook'];
export type TournamentWebhookData = components['schemas']['TournamentWebhookData'];
export type Turn = components['schemas']['Turn'];
export type TurnWebhook = components['schemas']['TurnWebhook'];
export type TurnWebhookData = components['schemas']['TurnWebhookData'];
export type UnbannedNotice = components['schemas']['UnbannedNotice'];
export type UnrankedNotice = components['schemas']['UnrankedNotice'];
export type UnratedReason = components['schemas']['UnratedReason'];
export type UnreadNotices = components['schemas']['UnreadNotices'];
export type UpperBonus = components['schemas']['UpperBonus'];
export type VariantInfo = components['schemas']['VariantInfo'];
export type VariantList = components['schemas']['VariantList'];
export type VariantRef = components['schemas']['VariantRef'];
export type WebhookData = components['schemas']['WebhookData'];
export type WebhookPlayer = components['schemas']['WebhookPlayer'];
export type WholeInbox = components['schemas']['WholeInbox'];
export type RouteErrorCode = components['schemas']['RouteErrorCode'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
