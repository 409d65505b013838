bot: conseil bot
worker: conseil worker
