// A football league: plays a round, and sorts the table with helper functions.

let teams = [];
let seed = 7;
let result = 0;

fn roll(sides) {
    seed = (seed * 1103515245 + 12345) % 2147483648;
    seed / 65536 % sides
}

fn init() {
    for i in 0..20 {
        teams.push(#{ id: i, skill: 2 + i % 4, won: 0, drawn: 0, scored: 0, let_in: 0 });
    }
}

fn points(team) { team.won * 3 + team.drawn }

fn goal_difference(team) { team.scored - team.let_in }

fn compare(a, b) {
    if points(a) != points(b) { return points(b) - points(a); }
    if goal_difference(a) != goal_difference(b) { return goal_difference(b) - goal_difference(a); }
    a.id - b.id
}

fn goals(team) {
    let count = 0;
    for chance in 0..team.skill {
        if roll(3) == 0 { count += 1; }
    }
    count
}

fn note_match(i, scored, let_in) {
    teams[i].scored += scored;
    teams[i].let_in += let_in;
    if scored > let_in { teams[i].won += 1; }
    if scored == let_in { teams[i].drawn += 1; }
}

fn update() {
    for round in 0..19 {
        for home in 0..10 {
            let away = 10 + (home + round) % 10;
            let home_goals = goals(teams[home]);
            let away_goals = goals(teams[away]);
            note_match(home, home_goals, away_goals);
            note_match(away, away_goals, home_goals);
        }
        teams.sort(|a, b| compare(a, b));
        result += teams[0].id + points(teams[19]);
    }
}
