//! The first release's engine, answering a line at a time. The benchmark compiles this beside that
//! release's sources.

#[path = "src/practice/computer.rs"]
mod computer;
#[path = "src/rules/mod.rs"]
mod rules;

fn main() {
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let [command, number, position] = line.split('|').collect::<Vec<_>>()[..] else { return };
        let position: rules::Position = position.parse().expect("it is a position");
        let number: u32 = number.parse().expect("it is a number");
        let hard = computer::Level::numbered(3).expect("there are three levels");
        let start = std::time::Instant::now();
        let answer = match command {
            "perft" => position.perft(number).to_string(),
            "wins" => format!("{:?}", position.wins_in(number as u8)),
            _ => computer::choose(&position, hard, number).expect("it can move").to_string(),
        };
        println!("{}|{answer}", start.elapsed().as_nanos());
    }
}
