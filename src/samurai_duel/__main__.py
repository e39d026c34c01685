from samurai_duel.cli.main import run

if __name__ == "__main__":
    run()
