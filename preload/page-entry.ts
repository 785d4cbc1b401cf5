/** The no-install page: the bridge first, then the same renderer that the desktop app loads. */
import './page';
import '../renderer/main';
