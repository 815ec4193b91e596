//! Invented storms in the National Hurricane Center's format, on the fixtures' afternoon.

use super::mock::Reply;

pub const QUIET: &str = "<item><title>There are no tropical cyclones at this time.</title></item>";
pub const KEY_MESSAGES: &str = "Key Messages:\n\n1. A life-threatening surge is \nlikely on Thursday.\n\n2. Rain will flood low roads.\n";

pub fn basin(items: &str) -> Reply {
    let text = format!(
        "<?xml version=\"1.0\"?>\n<rss version=\"2.0\" xmlns:nhc=\"https://www.nhc.noaa.gov\"><channel>\n\
         <title>NHC Sample Basin</title>\n{items}\n</channel></rss>"
    );
    Reply::new(200, text)
}

/// The item on what may form: a likely disturbance that threatens those places, and an unlikely one.
pub fn outlook(places: &str) -> String {
    format!(
        "<item><title>Sample Tropical Weather Outlook</title><pubDate>Tue, 06 May 2025 17:30:00 GMT</pubDate>\n\
         <description><![CDATA[Sample Gulf (AL90):<br/>\nA low is forming. People in <br/>\n{places} should watch it.<br/>\n\
         * Formation chance through 48 hours...low...30 percent.<br/>\n\
         * Formation chance through 7 days...high...80 percent.<br/>\n<br/>\nFar Sea:<br/>\nA wave.<br/>\n\
         * Formation chance through 7 days...low...20 percent.<br/>]]></description></item>\n"
    )
}

/// The item that sums up a storm whose centre is at that latitude, due south of Tampa.
pub fn summary(name: &str, latitude: f64) -> String {
    let id = name.to_uppercase();
    format!(
        "<item><title>Summary for Hurricane {name} (AT1/AL{id}2025)</title>\n\
         <pubDate>Tue, 06 May 2025 20:50:00 GMT</pubDate>\n\
         <nhc:Cyclone><nhc:center>{latitude}, -82.458</nhc:center><nhc:type>HURRICANE</nhc:type>\n\
         <nhc:name>{name}</nhc:name><nhc:atcf>AL{id}2025</nhc:atcf><nhc:wind>90 mph</nhc:wind>\n\
         <nhc:movement>N at 14 mph</nhc:movement><nhc:headline> ...{id} GROWS\nSTRONGER...</nhc:headline></nhc:Cyclone></item>\n"
    )
}

/// A storm with its discussion. It moves five degrees north a day, for two days.
pub fn storm(name: &str, latitude: f64, key_messages: &str) -> String {
    let (id, tomorrow, day_after) = (name.to_uppercase(), latitude + 5.0, latitude + 10.0);
    let prose =
        "The storm looks better organised on satellite pictures this afternoon.\n".repeat(40);
    format!(
        "{}<item><title>Hurricane {name} Forecast Discussion Number 3</title><description><![CDATA[<pre>\n\
         Sample Center   AL{id}2025\n\n{prose}\n{key_messages}\nFORECAST POSITIONS AND MAX WINDS\n \n\
         INIT  06/2100Z {latitude:.1}N  82.5W   80 KT  90 MPH\n \
         24H  07/1800Z {tomorrow:.1}N  82.5W  100 KT 115 MPH\n \
         48H  08/1800Z {day_after:.1}N  82.5W   60 KT  70 MPH...INLAND\n \
         72H  09/1800Z...DISSIPATED\n \n$$\nForecaster\n</pre>]]></description></item>\n",
        summary(name, latitude)
    )
}
