"""The MQTT relay inside `fate-pwa serve`. It passes on ciphertext and stores nothing."""
