//! The site among other processes: a broker, workers, a database of its own, and a small disk.

#[allow(dead_code)]
#[path = "../site/client.rs"]
mod client;
mod disk;
mod outages;
#[allow(dead_code)]
#[path = "../site/game_fixtures.rs"]
mod rig;
mod secure_connections;
mod services;
mod workers;
