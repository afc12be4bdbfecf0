phase: validation
condition: conversion_failed
