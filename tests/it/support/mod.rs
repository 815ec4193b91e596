//! What the tests share. The examples use the loopback server, the client and the fixtures too.

#[cfg(test)]
pub mod answers;
pub mod client;
#[cfg(test)]
pub mod contract;
pub mod fixtures;
pub mod hurricanes;
pub mod mock;
#[cfg(test)]
pub mod quotes;
#[cfg(test)]
pub mod server;
pub mod services;
#[cfg(target_os = "linux")]
pub mod tls;
