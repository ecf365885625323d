"""A certificate for 127.0.0.1, in fullchain.pem and privkey.pem."""

import ssl
import subprocess

import pytest

from tests.harness.daemons import Missing, program


def certificate(folder):
    try:
        openssl = program("openssl")
    except Missing as reason:
        pytest.skip(str(reason))
    request = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    names = "-subj /CN=ludo -addext subjectAltName=IP:127.0.0.1"
    command = [openssl, *request.split(), *names.split()]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return ssl.create_default_context(cafile=folder / "fullchain.pem")
