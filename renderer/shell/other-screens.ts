/** Every screen but Home, Write and the games. A launch doesn't wait for these. */
import '../check/check-screen';
import '../contest/contest-screen';
import '../history/history-screen';
import '../odds/odds-screen';
import '../rules/rules-screen';
