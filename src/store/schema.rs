//! The tables, as the migrations leave them.

diesel::table! {
    accounts (id) {
        id -> Text,
        name -> Text,
        email -> Nullable<Text>,
        password_hash -> Nullable<Text>,
        admin -> Bool,
        research -> Nullable<Bool>,
        pseudonym -> Text,
        rating -> Double,
        deviation -> Double,
        volatility -> Double,
        created_at -> BigInt,
        instructor -> Bool,
        invited_by -> Nullable<Text>,
        deleted -> Bool,
        email_verified -> Bool,
        sign_in_name -> Nullable<Text>,
        unclaimed -> Bool,
        roster_email -> Nullable<Text>,
    }
}

diesel::table! {
    sessions (token_hash) {
        token_hash -> Text,
        account -> Text,
        created_at -> BigInt,
        used_at -> Nullable<BigInt>,
    }
}

diesel::table! {
    games (id) {
        id -> Text,
        subject -> Text,
        public -> Bool,
        status -> Text,
        created_at -> BigInt,
        setup -> Text,
        summary -> Text,
    }
}

diesel::table! {
    seats (game, account) {
        game -> Text,
        account -> Text,
        rating_before -> Nullable<Integer>,
        rating_after -> Nullable<Integer>,
    }
}

diesel::table! {
    events (game, seq) {
        game -> Text,
        seq -> BigInt,
        at -> BigInt,
        body -> Text,
    }
}

diesel::table! {
    moves (game, seat, move_key) {
        game -> Text,
        seat -> BigInt,
        move_key -> Text,
        received_at -> BigInt,
        request -> Text,
        answer -> Nullable<Text>,
    }
}

diesel::table! {
    tests (subject, fingerprint) {
        subject -> Text,
        fingerprint -> Text,
        added_at -> BigInt,
        code -> Text,
    }
}

diesel::table! {
    evidence (game, number) {
        game -> Text,
        number -> BigInt,
        mutant -> Text,
        label -> Text,
        body -> Text,
    }
}

diesel::table! {
    pulse (at) {
        at -> BigInt,
    }
}

diesel::table! {
    achievements (account, name) {
        account -> Text,
        name -> Text,
        at -> BigInt,
        game -> Nullable<Text>,
    }
}

diesel::table! {
    puzzle_progress (account, puzzle) {
        account -> Text,
        puzzle -> Text,
        stars -> BigInt,
        hints -> BigInt,
        moves -> BigInt,
        active_ms -> BigInt,
        opened_at -> BigInt,
        last_at -> BigInt,
        solved_at -> Nullable<BigInt>,
        board -> Nullable<Text>,
    }
}

diesel::table! {
    puzzle_moves (account, puzzle, number) {
        account -> Text,
        puzzle -> Text,
        number -> BigInt,
        received_at -> BigInt,
        elapsed_ms -> BigInt,
        active_ms -> Nullable<BigInt>,
        request -> Text,
        verdict -> Text,
        refusal -> Nullable<Text>,
    }
}

diesel::table! {
    switches (name) {
        name -> Text,
    }
}

diesel::table! {
    projects (id) {
        id -> Text,
        owner -> Text,
        created_at -> BigInt,
        queued_at -> Nullable<BigInt>,
        unseen -> Bool,
        body -> Text,
    }
}

diesel::table! {
    campaigns (id) {
        id -> Text,
        owner -> Text,
        created_at -> BigInt,
        plan -> Text,
        material -> Nullable<Text>,
    }
}

diesel::table! {
    campaign_members (campaign, account) {
        campaign -> Text,
        account -> Text,
    }
}

diesel::table! {
    campaign_events (campaign, seq) {
        campaign -> Text,
        seq -> BigInt,
        body -> Text,
    }
}

diesel::table! {
    campaign_grounds (campaign, mutant, label) {
        campaign -> Text,
        mutant -> Text,
        label -> Text,
        body -> Text,
    }
}

diesel::table! {
    records (kind, parent, id) {
        kind -> Text,
        parent -> Text,
        id -> Text,
        created_at -> BigInt,
        body -> Text,
    }
}

diesel::allow_tables_to_appear_in_same_query!(events, games);
diesel::allow_tables_to_appear_in_same_query!(campaigns, campaign_members);
diesel::allow_tables_to_appear_in_same_query!(campaign_grounds, evidence);
diesel::joinable!(sessions -> accounts (account));
diesel::joinable!(seats -> games (game));
diesel::allow_tables_to_appear_in_same_query!(accounts, sessions, games, seats);
