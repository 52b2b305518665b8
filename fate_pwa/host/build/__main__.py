import subprocess
import sys

from fate_pwa.host.build.site import build
from fate_pwa.host.build.workspace import ROOT

try:
    print(f"Built {build().relative_to(ROOT)}")
except subprocess.CalledProcessError as error:
    sys.exit(f"The build stopped: {error.cmd[0]} failed, and says why above.")
