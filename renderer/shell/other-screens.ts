/** Every screen but Home and the games. A launch doesn't wait for these. */
import '../check/check-screen';
import '../class/class-screen';
import '../history/history-screen';
import '../odds/odds-screen';
import '../rules/rules-screen';
