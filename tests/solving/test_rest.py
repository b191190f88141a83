async def test_a_simulated_discord_doesnt_wait_for_a_workers_rest_to_end(ada, solver_pool, monkeypatch):
    monkeypatch.setattr("bot.solving.services.process.LONGEST_REST", 30)
    await ada.slash("review", words="soare fjord waltz vixen")
    assert all(each.is_started for each in solver_pool.slow._processes)
    for each in solver_pool.slow._processes:
        each.stop()  # or this short rest would end during another test
